import { posix } from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../core/errors';

/** A file that is being written changes many times in a row. */
const SETTLE_MILLISECONDS = 300;

/** Reads bytes, because VS Code shows extensions no text document over 50 MB. */
export async function readTable(table: vscode.Uri): Promise<Uint8Array> {
  try {
    return await vscode.workspace.fs.readFile(table);
  } catch (error) {
    const name = posix.basename(table.path);
    const isGone = error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
    throw new InputError(
      'file',
      isGone
        ? vscode.l10n.t('{0} is not on disk. Save it, or open it from its new place.', name)
        : vscode.l10n.t("{0} can't be read: {1}", name, (error as Error).message),
    );
  }
}

export function watchTable(table: vscode.Uri, onChange: () => void): vscode.Disposable {
  // The name itself is no pattern: it may hold brackets or braces.
  const siblings = new vscode.RelativePattern(vscode.Uri.joinPath(table, '..'), '*');
  const watcher = vscode.workspace.createFileSystemWatcher(siblings, false, false, true);
  let timer: NodeJS.Timeout | undefined;
  const changed = (file: vscode.Uri): void => {
    if (file.toString() !== table.toString()) return;
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MILLISECONDS);
  };
  watcher.onDidChange(changed);
  watcher.onDidCreate(changed);
  return vscode.Disposable.from(watcher, { dispose: () => clearTimeout(timer) });
}
