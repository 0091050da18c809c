import { posix } from 'node:path';
import * as vscode from 'vscode';
import { refuseSource } from '../cli/files';
import { InputError } from '../core/errors';
import { readTable } from './table-file';

export async function pickPairsFile(table: vscode.Uri): Promise<Uint8Array | null> {
  const picked = await vscode.window.showOpenDialog({
    defaultUri: vscode.Uri.joinPath(table, '..'),
    title: vscode.l10n.t('Choose a file of pairs: a,b,relation'),
  });
  // A Buffer would reach the page as JSON.
  return picked ? new Uint8Array(await readTable(picked[0])) : null;
}

/** Saves a changed copy of the table where the user chooses, but never onto the table. Gives the file's name. */
export async function saveCopy(table: vscode.Uri, suffix: string, bytes: Uint8Array): Promise<string | null> {
  const { name, ext } = posix.parse(table.path);
  const target = await vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.joinPath(table, '..', `${name}-${suffix}${ext}`),
  });
  if (!target) return null;
  const fileName = posix.basename(target.path);
  if (target.scheme === 'file' && table.scheme === 'file') refuseSource(target.fsPath, table.fsPath);
  else if (target.toString().toLowerCase() === table.toString().toLowerCase()) {
    throw new InputError(
      'overwrite',
      vscode.l10n.t('{0} is the table itself, which Kindred never writes. Choose another file.', fileName),
    );
  }
  await vscode.workspace.fs.writeFile(target, bytes);
  return fileName;
}
