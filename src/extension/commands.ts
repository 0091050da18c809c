import * as vscode from 'vscode';
import type { Place } from '../analysis/protocol';
import type { AnalysedFile } from './analysed-file';
import type { AnalysedFiles } from './analysed-files';
import { activeFile, chooseTable } from './choose-table';
import { goToNextOutlier, peekSimilarRows, showCursorRow, showSimilarView } from './inline/cursor';
import { editorsOf } from './inline/documents';
import { reportFailure } from './report-failure';
import { sampleUri } from './sample';

/** The commands that open the panel, and where. */
const PLACES: Record<string, Place> = {
  explore: {},
  cluster: { view: 'clusters' },
  outliers: { view: 'outliers' },
  matrix: { view: 'matrix' },
  teach: { view: 'teach' },
  compare: { view: 'compare' },
  export: { exporting: true },
};

export function registerCommands(files: AnalysedFiles, context: vscode.ExtensionContext): vscode.Disposable {
  /** Menus pass the file that was clicked; the palette passes nothing. */
  const onFile = (name: string, run: (file: AnalysedFile, isNew: boolean) => unknown): vscode.Disposable =>
    register(name, async (clicked) => {
      const active = activeFile();
      const known = files.active ?? (active && files.find(active));
      const uri = clicked instanceof vscode.Uri ? clicked : (known?.uri ?? (await chooseTable()));
      if (!uri) return;
      const isNew = !files.find(uri);
      await run(files.open(uri), isNew);
    });

  return vscode.Disposable.from(
    ...Object.entries(PLACES).map(([name, place]) => onFile(name, (file) => file.show(place))),
    onFile('similarRows', (file, isNew) => {
      const editor = focusedEditor(file);
      if (!editor) return file.show({ view: 'similar' });
      return isNew ? showSimilarView(file, editor) : peekSimilarRows(file, editor);
    }),
    onFile('showRow', (file) => {
      const editor = focusedEditor(file);
      return editor ? showCursorRow(file, editor) : file.show({ view: 'rows' });
    }),
    onFile('nextOutlier', (file) => {
      const editor = focusedEditor(file);
      return editor ? goToNextOutlier(file, editor) : file.show({ view: 'outliers' });
    }),
    ...(['saveRecipe', 'undo', 'redo'] as const).map((name) =>
      register(name, () => files.active?.panel?.run(name)),
    ),
    register('openSample', () => files.open(sampleUri(context)).show()),
    // For links in the editor, whose arguments are JSON.
    register('showPlace', (uri, place) =>
      files.find(vscode.Uri.parse(uri as string))?.show(place as Place, vscode.ViewColumn.Beside),
    ),
    register('resumeMarks', (uri) => files.find(uri as vscode.Uri)?.marks.resume()),
  );
}

function register(name: string, run: (...given: unknown[]) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(`kindred.${name}`, async (...given: unknown[]) => {
    try {
      await run(...given);
    } catch (error) {
      reportFailure(error);
    }
  });
}

function focusedEditor({ uri, panel }: AnalysedFile): vscode.TextEditor | undefined {
  if (panel?.isActive) return undefined;
  return editorsOf(uri).find((editor) => editor === vscode.window.activeTextEditor);
}
