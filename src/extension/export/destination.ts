import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import * as vscode from 'vscode';
import { discardDraft, refuseSource, sourceError, writeError } from '../../analysis/export/files';
import { folderAround, statOf } from '../places';

const { fs } = vscode.workspace;

/** Asks for a place, and offers one beside the table. `ending` follows the table's name, as in `-report.html`. */
export async function chooseTarget(table: vscode.Uri, ending: string): Promise<vscode.Uri | undefined> {
  const folder = startingFolder(table);
  const defaultUri = vscode.Uri.joinPath(folder, posix.parse(table.path).name + ending);
  const target = await vscode.window.showSaveDialog({ defaultUri });
  if (!target) return undefined;
  if (target.scheme === 'file' && table.scheme === 'file') refuseSource(target.fsPath, table.fsPath);
  else if (await seemSame(target, table)) throw sourceError(posix.basename(target.path));
  return target;
}

/**
 * Has `write` make a file on this machine's disk: the target itself, or one that VS Code then copies to another
 * file system, so that its bytes never pass through this thread.
 */
export async function deliver<Result>(
  target: vscode.Uri,
  write: (path: string) => Result | Promise<Result>,
): Promise<Result> {
  if (target.scheme === 'file') {
    try {
      return await write(target.fsPath);
    } catch (error) {
      discardDraft(target.fsPath);
      throw error;
    }
  }
  const folder = await mkdtemp(join(tmpdir(), 'kindred-'));
  try {
    const path = join(folder, 'export');
    const result = await write(path);
    await copyWhole(vscode.Uri.file(path), target);
    return result;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Opens a report in the browser, if it is on the user's own disk, and anything else in VS Code. */
export async function showSaved(file: vscode.Uri): Promise<void> {
  const isPageHere = /\.html?$/i.test(file.path) && file.scheme === 'file' && !vscode.env.remoteName;
  if (!isPageHere) await vscode.commands.executeCommand('vscode.open', file);
  // On Windows, `openExternal` finds no file whose path goes beyond ASCII.
  else if (process.platform === 'win32' && /\P{ASCII}/u.test(file.path))
    await vscode.commands.executeCommand('revealFileInOS', file);
  else await vscode.env.openExternal(file);
}

function startingFolder(table: vscode.Uri): vscode.Uri {
  // The sample lies among the extension's own files, which an update deletes.
  const own = vscode.Uri.file(join(__dirname, 'sample')).toString();
  return (
    [folderAround(table), ...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri)].find(
      (folder) => folder && folder.toString() !== own && fs.isWritableFileSystem(folder.scheme) !== false,
    ) ?? vscode.Uri.file(homedir())
  );
}

async function copyWhole(file: vscode.Uri, target: vscode.Uri): Promise<void> {
  const name = posix.basename(target.path);
  // VS Code would delete a folder to make way.
  if (((await statOf(target))?.type ?? 0) & vscode.FileType.Directory)
    throw writeError(name, new Error(vscode.l10n.t('it is a folder')));
  const draft = target.with({ path: `${target.path}.${randomUUID()}.part` });
  try {
    await fs.copy(file, draft);
    await fs.rename(draft, target, { overwrite: true });
  } catch (error) {
    if (await statOf(draft)) await fs.delete(draft);
    throw writeError(name, error);
  }
}

/** Other file systems don't say where a link leads, so a file of the same size and times counts as the same. */
async function seemSame(a: vscode.Uri, b: vscode.Uri): Promise<boolean> {
  // An earlier version from Git has its file's path, under another scheme.
  if (a.path.toLowerCase() === b.path.toLowerCase()) return true;
  const [first, second] = await Promise.all([a, b].map(statOf));
  return (
    first !== undefined && (['size', 'mtime', 'ctime'] as const).every((key) => first[key] === second?.[key])
  );
}
