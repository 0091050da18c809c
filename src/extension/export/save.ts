import { posix } from 'node:path';
import * as vscode from 'vscode';
import type { SaveRequests } from '../../analysis/export/requests';
import type { Request } from '../../analysis/protocol';
import { refuseSource } from '../../cli/files';
import { InputError } from '../../core/errors';
import type { OpenTable } from '../open-table';

export function isSaveRequest(request: Request): request is Request<keyof SaveRequests> {
  return request.kind === 'saveFilledTable';
}

export async function save(
  table: OpenTable,
  { params }: Request<keyof SaveRequests>,
): Promise<string | null> {
  return saveCopy(table.uri, 'filled', await table.ask('filledTable', params));
}

/** Saves a changed copy of the table where the user chooses, but never onto the table. Gives the file's name. */
async function saveCopy(table: vscode.Uri, suffix: string, bytes: Uint8Array): Promise<string | null> {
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
