// Where things are, on any file system.
import * as vscode from 'vscode';

/**
 * Undefined if the table has no neighbours: it is untitled, or its query says what it is, as for an earlier version
 * from Git. A neighbour's address would keep that query, and so lead to the table itself.
 */
export function folderAround(table: vscode.Uri): vscode.Uri | undefined {
  const isOwnQuery =
    table.query !== '' && table.query !== vscode.workspace.getWorkspaceFolder(table)?.uri.query;
  return table.scheme === 'untitled' || isOwnQuery ? undefined : vscode.Uri.joinPath(table, '..');
}

/** Undefined if there is no such file. */
export async function statOf(file: vscode.Uri): Promise<vscode.FileStat | undefined> {
  return vscode.workspace.fs.stat(file).then(undefined, () => undefined);
}

export function isGone(error: unknown): boolean {
  return error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
}
