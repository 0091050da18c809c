// The commands that start from the text editor's cursor.
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { Cancelled } from '../../core/errors';
import type { AnalysedFile } from '../analysed-file';
import type { OpenTable } from '../open-table';
import { similarRowCount } from '../settings';
import { checkOf, isInStep, requireSaved, rowAt } from './documents';

export async function showCursorRow(file: AnalysedFile, editor: vscode.TextEditor): Promise<void> {
  const row = await askAbout(file, editor, (table) => cursorRow(table, editor));
  file.show({ view: 'rows', row }, vscode.ViewColumn.Beside);
}

/** The view takes any row by its number, so it also serves a line that isn't one. */
export async function showSimilarView(file: AnalysedFile, editor: vscode.TextEditor): Promise<void> {
  const row = await askAbout(file, editor, (table) => cursorRow(table, editor)).catch(() => undefined);
  file.show({ view: 'similar', row });
}

export async function peekSimilarRows(file: AnalysedFile, editor: vscode.TextEditor): Promise<void> {
  const { document, selection } = editor;
  const count = similarRowCount(file.uri);
  const lines = await askAbout(file, editor, async (table) => {
    const row = await cursorRow(table, editor);
    return table.ask('similarLines', { recipe: table.recipe, row, count });
  });
  if (editor !== vscode.window.activeTextEditor) return;
  const locations = lines.map((line) => new vscode.Location(file.uri, document.lineAt(line).range));
  await vscode.commands.executeCommand(
    'editor.action.peekLocations',
    file.uri,
    selection.active,
    locations,
    'peek',
  );
}

export async function goToNextOutlier(file: AnalysedFile, editor: vscode.TextEditor): Promise<void> {
  const { document, selection } = editor;
  const { lines, outliers } =
    (!file.marks.isPending && file.marks.against(document)) ||
    (await askAbout(file, editor, (table) => table.ask('marks', { recipe: table.recipe })));
  // Asking for them alone throws the method's refusal.
  if (!outliers)
    return void (await askAbout(file, editor, (table) => table.ask('outliers', { recipe: table.recipe })));
  const line = outliers.lines.find((each) => each > selection.active.line) ?? outliers.lines.at(0);
  if (line === undefined) return void vscode.window.showInformationMessage(t('No row is flagged.'));
  if (!isInStep(document, lines) || rowAt(document, lines, line) === undefined) return;
  editor.selection = new vscode.Selection(line, 0, line, 0);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  await vscode.commands.executeCommand('editor.action.showHover', { focus: 'noAutoFocus' });
}

function cursorRow(table: OpenTable, { document, selection }: vscode.TextEditor): Promise<number> {
  const { line } = selection.active;
  const { lineCount } = document;
  return table.ask('rowOnLine', { recipe: table.recipe, line, check: checkOf(document, line), lineCount });
}

/** Shows progress meanwhile, and drops the answer if the text has changed since. */
async function askAbout<Result>(
  file: AnalysedFile,
  { document }: vscode.TextEditor,
  work: (table: OpenTable) => Promise<Result>,
): Promise<Result> {
  requireSaved(document);
  const { version } = document;
  const progress = { location: vscode.ProgressLocation.Window, title: t('Analysing…') };
  const result = await vscode.window.withProgress(progress, () => file.borrow(work));
  if (document.version !== version) throw new Cancelled();
  return result;
}
