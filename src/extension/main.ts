import './language';
import * as vscode from 'vscode';
import type { ViewId } from '../analysis/protocol';
import { chooseTable } from './choose-table';
import { OpenTable } from './open-table';
import { Panel, VIEW_TYPE } from './panel';
import { sampleUri } from './sample';

export function activate(context: vscode.ExtensionContext): void {
  const panels = new Map<string, Panel>();

  function adopt(table: vscode.Uri, webviewPanel: vscode.WebviewPanel): Panel {
    const panel = new Panel(new OpenTable(table, context), webviewPanel, context);
    webviewPanel.onDidDispose(() => panel.table.dispose());
    panels.set(table.toString(), panel);
    webviewPanel.onDidDispose(() => panels.delete(table.toString()));
    return panel;
  }

  function open(table: vscode.Uri, view?: ViewId): void {
    const panel =
      panels.get(table.toString()) ??
      adopt(
        table,
        vscode.window.createWebviewPanel(VIEW_TYPE, '', vscode.ViewColumn.Active, {
          retainContextWhenHidden: true,
        }),
      );
    panel.reveal({ view });
  }

  /** Menus pass the file that was clicked; the palette passes nothing. */
  const opening = (view?: ViewId) => async (clicked: unknown) => {
    const activePanel = [...panels.values()].find((panel) => panel.isActive);
    const table = clicked instanceof vscode.Uri ? clicked : (activePanel?.table.uri ?? (await chooseTable()));
    if (table) open(table, view);
  };

  context.subscriptions.push(
    vscode.commands.registerCommand('kindred.explore', opening()),
    vscode.commands.registerCommand('kindred.cluster', opening('clusters')),
    vscode.commands.registerCommand('kindred.outliers', opening('outliers')),
    vscode.commands.registerCommand('kindred.matrix', opening('matrix')),
    vscode.commands.registerCommand('kindred.teach', opening('teach')),
    vscode.commands.registerCommand('kindred.compare', opening('compare')),
    vscode.commands.registerCommand('kindred.similarRows', opening('similar')),
    vscode.commands.registerCommand('kindred.openSample', () => open(sampleUri(context))),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(webviewPanel, state?: { uri?: string }) {
        if (state?.uri && !panels.has(vscode.Uri.parse(state.uri).toString())) {
          adopt(vscode.Uri.parse(state.uri), webviewPanel);
        } else webviewPanel.dispose();
        return Promise.resolve();
      },
    }),
  );

  // `npm start` opens this folder, to show the sample at once.
  const [folder] = vscode.workspace.workspaceFolders ?? [];
  const sampleFolder = vscode.Uri.joinPath(sampleUri(context), '..');
  if (folder?.uri.fsPath === sampleFolder.fsPath) open(sampleUri(context));
}
