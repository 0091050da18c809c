import { availableParallelism } from 'node:os';
import * as vscode from 'vscode';

export const SECTION = 'kindred';

export function showsInlineResults(table: vscode.Uri): boolean {
  return vscode.workspace.getConfiguration(SECTION, table).get('inlineResults', true);
}

/** Undefined means one for each core. */
export function threadCount(): number | undefined {
  const threads = wholeNumber('threads') ?? 0;
  return threads > 0 ? Math.min(threads, availableParallelism()) : undefined;
}

export function startingSeed(table: vscode.Uri): number | undefined {
  return wholeNumber('seed', table);
}

export function similarRowCount(table: vscode.Uri): number {
  return Math.max(1, Math.min(100, wholeNumber('similarRows', table) ?? 10));
}

/** VS Code only underlines a value of the wrong type, and passes it on. */
function wholeNumber(key: string, scope?: vscode.Uri): number | undefined {
  const value = vscode.workspace.getConfiguration(SECTION, scope).get<number>(key);
  return Number.isSafeInteger(value) ? value : undefined;
}
