import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { lineCheck } from '../../analysis/lines/line-check';
import type { LineMap } from '../../analysis/lines/line-map';
import { InputError } from '../../core/errors';

export function editorsOf(file: vscode.Uri): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter(
    ({ document }) => document.uri.toString() === file.toString(),
  );
}

/** An untitled document is analysed as it is in the editor, and any other as it is on disk. */
export function hasUnsavedEdits({ isDirty, isUntitled }: vscode.TextDocument): boolean {
  return isDirty && !isUntitled;
}

export function requireSaved(document: vscode.TextDocument | undefined): void {
  if (!document || !hasUnsavedEdits(document)) return;
  throw new InputError(
    'unsaved',
    t('The file has unsaved edits, so its lines may not be the rows that were analysed. Save it first.'),
  );
}

export function checkOf(document: vscode.TextDocument, line: number): number {
  return lineCheck(Buffer.from(document.lineAt(line).text));
}

/** The editor and Kindred each read the file, and either may be the first to learn of a change. */
export function isInStep(document: vscode.TextDocument, { rows }: LineMap): boolean {
  return !hasUnsavedEdits(document) && document.lineCount === rows.length;
}

/** For a document that is in step. A line has no row unless it still reads as it did. */
export function rowAt(
  document: vscode.TextDocument,
  { rows, checks }: LineMap,
  line: number,
): number | undefined {
  return rows[line] >= 0 && checks[line] === checkOf(document, line) ? rows[line] : undefined;
}
