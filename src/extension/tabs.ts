import * as vscode from 'vscode';
import type { AnalysedFiles } from './analysed-files';
import type { Moves } from './moves';
import { VIEW_TYPE } from './panel';

const EDITOR_TYPE = 'kindred.editor';

/** The tabs that VS Code makes for a panel by itself: after a reload of the window, and for Open With. */
export function provideTabs(files: AnalysedFiles, moves: Moves): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(tab, state?: { uri?: string }) {
        const file = state?.uri ? files.open(moves.whereNow(vscode.Uri.parse(state.uri))) : undefined;
        if (file && !file.panel) file.adopt(tab);
        else tab.dispose();
        return Promise.resolve();
      },
    }),
    // Read-only, and with no text document behind it, so the file may be of any size.
    vscode.window.registerCustomEditorProvider(
      EDITOR_TYPE,
      {
        openCustomDocument: (uri) => ({ uri, dispose() {} }),
        resolveCustomEditor: ({ uri }, tab) => files.open(uri).adopt(tab),
      },
      { webviewOptions: { retainContextWhenHidden: true } },
    ),
  );
}
