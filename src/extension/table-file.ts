import { posix } from 'node:path';
import * as vscode from 'vscode';
import { requireRoom } from '../compute/room';
import { InputError } from '../core/errors';
import { requireReadableSize } from '../table/limits';
import { isGone } from './places';

/** A local file's path, which the engine reads straight into memory that goes when its threads do; or else bytes. */
export async function sourceOf(table: vscode.Uri): Promise<Uint8Array | string> {
  if (table.scheme !== 'file') return readTable(table);
  await requireReadable(table);
  return table.fsPath;
}

/** Reads bytes, because VS Code shows extensions no text document over 50 MB. */
export async function readTable(table: vscode.Uri): Promise<Uint8Array> {
  if (isUntitled(table)) {
    // The byte order mark wins over the editor's setting for the encoding.
    return Buffer.from(
      `\ufeff${(documentOf(table) ?? (await vscode.workspace.openTextDocument(table))).getText()}`,
    );
  }
  await requireReadable(table);
  return orUnreadable(table, vscode.workspace.fs.readFile(table));
}

export function documentOf(table: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === table.toString());
}

export function isUntitled(table: vscode.Uri): boolean {
  return table.scheme === 'untitled';
}

async function requireReadable(table: vscode.Uri): Promise<void> {
  const { type, size } = await orUnreadable(table, vscode.workspace.fs.stat(table));
  // A link to a device or a pipe would be read without end.
  if (!(type & vscode.FileType.File)) throw unreadable(table, new Error(vscode.l10n.t('it is not a file')));
  requireReadableSize(size);
  requireRoom(size);
}

async function orUnreadable<Value>(table: vscode.Uri, reading: Thenable<Value>): Promise<Value> {
  try {
    return await reading;
  } catch (error) {
    throw unreadable(table, error);
  }
}

function unreadable(table: vscode.Uri, error: unknown): InputError {
  const name = posix.basename(table.path);
  return new InputError(
    'file',
    isGone(error)
      ? vscode.l10n.t('{0} is not on disk. Save it, or open it from its new place.', name)
      : vscode.l10n.t("{0} can't be read: {1}", name, (error as Error).message),
  );
}
