import * as vscode from 'vscode';
import { folderAround } from './places';
import { readTable } from './table-file';

export async function pickPairsFile(table: vscode.Uri): Promise<Uint8Array | null> {
  const picked = await vscode.window.showOpenDialog({
    defaultUri: folderAround(table),
    title: vscode.l10n.t('Choose a file of pairs: a,b,relation'),
  });
  // A Buffer would reach the page as JSON.
  return picked?.[0] ? new Uint8Array(await readTable(picked[0])) : null;
}
