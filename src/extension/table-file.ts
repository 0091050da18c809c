import { posix } from 'node:path';
import * as vscode from 'vscode';
import { requireRoom } from '../compute/room';
import { InputError } from '../core/errors';
import { requireReadableSize } from '../table/limits';

/** A file that is being written changes many times in a row. */
const SETTLE_MILLISECONDS = 300;
const POLL_MILLISECONDS = 3000;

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

/** Also tells when the file is deleted. */
export function watchFile(file: vscode.Uri, onChange: () => void): vscode.Disposable {
  let timer: NodeJS.Timeout | undefined;
  let isWatching = true;
  let seen = stampOf(file);
  const changed = (uri: vscode.Uri): void => {
    if (!isWatching || uri.toString() !== file.toString()) return;
    seen = stampOf(file);
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MILLISECONDS);
  };
  const watcher = isUntitled(file)
    ? vscode.workspace.onDidChangeTextDocument(
        ({ document, contentChanges }) => contentChanges.length > 0 && changed(document.uri),
      )
    : watchSiblings(file, changed);
  // A watcher misses what happens while it starts, in excluded folders and on network drives.
  const check = async (): Promise<void> => void ((await stampOf(file)) !== (await seen) && changed(file));
  const poll = setInterval(() => void check(), POLL_MILLISECONDS);
  return new vscode.Disposable(() => {
    isWatching = false;
    watcher.dispose();
    clearTimeout(timer);
    clearInterval(poll);
  });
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

function watchSiblings(file: vscode.Uri, onChange: (sibling: vscode.Uri) => void): vscode.Disposable {
  // The name itself is no pattern: it may hold brackets or braces.
  const siblings = new vscode.RelativePattern(vscode.Uri.joinPath(file, '..'), '*');
  const watcher = vscode.workspace.createFileSystemWatcher(siblings);
  for (const event of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) event(onChange);
  return watcher;
}

async function stampOf(file: vscode.Uri): Promise<string | undefined> {
  if (isUntitled(file)) return undefined;
  return vscode.workspace.fs.stat(file).then(
    ({ mtime, size }) => `${mtime} ${size}`,
    () => undefined,
  );
}

function isGone(error: unknown): boolean {
  return error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
}
