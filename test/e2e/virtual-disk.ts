import { packExtension } from './small-extension';

/** Runs in the extension host, so it uses only its arguments. Like many providers, it can't search, copy or watch. */
function provide(vscode, root) {
  const { fs } = vscode.workspace;
  const real = (uri) => vscode.Uri.file(root + uri.path);
  vscode.workspace.registerFileSystemProvider('virtual', {
    onDidChangeFile: new vscode.EventEmitter().event,
    watch: () => new vscode.Disposable(() => {}),
    stat: (uri) => fs.stat(real(uri)),
    readDirectory: (uri) => fs.readDirectory(real(uri)),
    createDirectory: (uri) => fs.createDirectory(real(uri)),
    readFile: (uri) => fs.readFile(real(uri)),
    writeFile: (uri, bytes) => fs.writeFile(real(uri), bytes),
    delete: (uri) => fs.delete(real(uri)),
    rename: (from, to, options) => fs.rename(real(from), real(to), options),
  });
}

/** Packs an extension that serves the folder `root` as `virtual:/`, and gives the package's path. */
export function packVirtualDisk(cwd: string, root: string) {
  return packExtension(cwd, 'virtual-disk', 'onFileSystem:virtual', provide, root);
}
