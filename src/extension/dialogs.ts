import * as vscode from 'vscode';
import { isUntitled, readTable } from './table-file';

export async function pickPairsFile(table: vscode.Uri): Promise<Uint8Array | null> {
  const picked = await vscode.window.showOpenDialog({
    defaultUri: isUntitled(table) ? undefined : vscode.Uri.joinPath(table, '..'),
    title: vscode.l10n.t('Choose a file of pairs: a,b,relation'),
  });
  // A Buffer would reach the page as JSON.
  return picked ? new Uint8Array(await readTable(picked[0])) : null;
}
