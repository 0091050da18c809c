// Prints the sample's analysis, then shows it in VS Code. Installs nothing there.
import { execFileSync, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

console.log('Palmer penguins: Gorman, Williams and Fraser (2014), Palmer Station LTER. CC0.\n');
for (const command of ['cluster', 'outliers']) {
  execFileSync(process.execPath, ['dist/cli.js', command, 'dist/sample/palmer-penguins.csv'], {
    stdio: 'inherit',
  });
  console.log();
}

function openInVsCode() {
  // In the terminal of a remote window, `code` would open the folder and leave out the extension.
  if (process.env.VSCODE_IPC_HOOK_CLI) return false;
  const options = ['--new-window', `--extensionDevelopmentPath=${resolve()}`, resolve('dist/sample')];
  // On Windows `code` is a batch file, which only a shell can run.
  const { status } =
    process.platform === 'win32'
      ? spawnSync(`code "${options.join('" "')}"`, { shell: true, stdio: 'ignore' })
      : spawnSync('code', options, { stdio: 'ignore' });
  return status === 0;
}

console.log(
  openInVsCode()
    ? 'The sample is opening in a new VS Code window.'
    : `VS Code could not be started: that takes its "code" command on the PATH, on this machine.
To install the extension instead:
  1. Run "npm run package", which writes kindred.vsix.
  2. In VS Code, run "Extensions: Install from VSIX..." and pick that file.
  3. Run "Kindred: Open Sample", or right-click a CSV and choose Explore Similarity.`,
);
