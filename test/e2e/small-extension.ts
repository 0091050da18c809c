import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';

/** Packs an extension that calls `activate(vscode, argument)`, and gives its path. The function can use nothing else. */
export async function packExtension(cwd: string, name: string, event: string, activate, argument: string) {
  const manifest = {
    name,
    publisher: 'test',
    version: '1.0.0',
    engines: { vscode: '^1.100.0' },
    main: 'main.js',
    files: ['main.js'],
    activationEvents: [event],
    capabilities: { untrustedWorkspaces: { supported: true }, virtualWorkspaces: true },
  };
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(manifest));
  writeFileSync(
    join(cwd, 'main.js'),
    `exports.activate = () => (${activate})(require('vscode'), ${JSON.stringify(argument)});`,
  );
  const packagePath = join(cwd, `${name}.vsix`);
  await createVSIX({
    cwd,
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
  return packagePath;
}
