import * as vscode from 'vscode';
import { statOf } from './places';
import { isUntitled } from './table-file';

/** A file that is being written changes many times in a row. */
const SETTLE_MILLISECONDS = 300;
const POLL_MILLISECONDS = 3000;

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

function watchSiblings(file: vscode.Uri, onChange: (sibling: vscode.Uri) => void): vscode.Disposable {
  // The name itself is no pattern: it may hold brackets or braces.
  const siblings = new vscode.RelativePattern(vscode.Uri.joinPath(file, '..'), '*');
  const watcher = vscode.workspace.createFileSystemWatcher(siblings);
  for (const event of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) event(onChange);
  return watcher;
}

async function stampOf(file: vscode.Uri): Promise<string | undefined> {
  if (isUntitled(file)) return undefined;
  const stat = await statOf(file);
  return stat && `${stat.mtime} ${stat.size}`;
}
