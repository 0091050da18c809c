import * as vscode from 'vscode';

export const TABLE_NAME = /\.(csv|tsv|tab|psv)$/i;
const TABLE_GLOB = '**/*.{[cC][sS][vV],[tT][sS][vV],[tT][aA][bB],[pP][sS][vV]}';
const MOST_TABLES = 2000;
/** On a virtual file system, each may cost a request to a server. */
const MOST_FOLDERS = 50;

/** The workspace's tables, or the first of very many. */
export async function findTables(): Promise<vscode.Uri[]> {
  const found = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) =>
    // A search waits for ever on a virtual file system that can't be searched.
    uri.scheme === 'file' ? search(uri) : walk(uri),
  );
  return (await Promise.all(found)).flat();
}

async function search(root: vscode.Uri): Promise<vscode.Uri[]> {
  const pattern = new vscode.RelativePattern(root, TABLE_GLOB);
  return vscode.workspace.findFiles(pattern, '**/node_modules/**', MOST_TABLES);
}

async function walk(root: vscode.Uri): Promise<vscode.Uri[]> {
  const tables: vscode.Uri[] = [];
  const folders = [root];
  for (const folder of folders) {
    for (const [name, type] of await vscode.workspace.fs.readDirectory(folder).then(undefined, () => [])) {
      const uri = vscode.Uri.joinPath(folder, name);
      if (type & vscode.FileType.File && TABLE_NAME.test(name)) tables.push(uri);
      const isWorthLooking = type === vscode.FileType.Directory && !/^(\.|node_modules$)/.test(name);
      if (isWorthLooking && folders.length < MOST_FOLDERS) folders.push(uri);
    }
  }
  return tables.slice(0, MOST_TABLES);
}
