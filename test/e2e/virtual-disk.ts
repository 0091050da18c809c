import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';

const MANIFEST = {
  name: 'virtual-disk',
  publisher: 'test',
  version: '1.0.0',
  engines: { vscode: '^1.100.0' },
  main: 'main.js',
  files: ['main.js'],
  activationEvents: ['onFileSystem:virtual'],
  capabilities: { untrustedWorkspaces: { supported: true }, virtualWorkspaces: true },
};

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
export async function packVirtualDisk(cwd: string, root: string) {
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(MANIFEST));
  writeFileSync(
    join(cwd, 'main.js'),
    `exports.activate = () => (${provide})(require('vscode'), ${JSON.stringify(root)});`,
  );
  const packagePath = join(cwd, 'virtual-disk.vsix');
  await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true, skipLicense: true });
  return packagePath;
}
