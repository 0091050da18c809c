import * as vscode from 'vscode';
import type { AnalysedFiles } from '../analysed-files';
import { SECTION } from '../settings';
import { Decorations } from './decorations';
import { hoverAt } from './hover';
import { lensesFor } from './lenses';

/** Shows the results for analysed files in their text editors. Any other document costs a look-up in a map. */
export function showInlineResults(files: AnalysedFiles): vscode.Disposable {
  const { languages, window, workspace } = vscode;
  const decorations = new Decorations();
  const lensesChanged = new vscode.EventEmitter<void>();

  const paint = (editor: vscode.TextEditor): void =>
    decorations.paint(editor, files.find(editor.document.uri)?.marks.against(editor.document));
  const tellMenus = (): void => {
    const uri = window.activeTextEditor?.document.uri;
    void vscode.commands.executeCommand('setContext', 'kindred.isAnalysed', Boolean(uri && files.find(uri)));
  };
  const repaint = (): void => {
    window.visibleTextEditors.forEach(paint);
    lensesChanged.fire();
    tellMenus();
  };
  const update = (): void => {
    for (const { marks } of files.all) marks.update();
    window.visibleTextEditors.forEach(paint);
  };

  return vscode.Disposable.from(
    decorations,
    files.onDidChangeMarks(repaint),
    window.onDidChangeActiveTextEditor(tellMenus),
    window.onDidChangeVisibleTextEditors(update),
    window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => paint(textEditor)),
    window.onDidChangeTextEditorSelection(({ textEditor }) => paint(textEditor)),
    workspace.onDidChangeConfiguration((event) => {
      if (!event.affectsConfiguration(SECTION)) return;
      update();
      lensesChanged.fire();
    }),
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      const file = files.find(document.uri);
      if (!file) return;
      if (document.isUntitled && contentChanges.length > 0) file.marks.discard();
      else repaint();
    }),
    workspace.onDidSaveTextDocument(({ uri }) => files.find(uri)?.marks.discard()),
    workspace.onDidCloseTextDocument(({ uri, isClosed }) => isClosed && files.find(uri)?.onDocumentClosed()),
    languages.registerCodeLensProvider('*', {
      onDidChangeCodeLenses: lensesChanged.event,
      provideCodeLenses(document) {
        const file = files.find(document.uri);
        return file && lensesFor(file, document);
      },
    }),
    languages.registerHoverProvider('*', {
      provideHover(document, { line }) {
        const file = files.find(document.uri);
        return file && hoverAt(file, document, line);
      },
    }),
  );
}
