import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { addLanguagePack } from './language-pack';

const prefix = process.env.CODE_SERVER_PREFIX ?? join(homedir(), '.cache/kindred/code-server');

const QUIET_SETTINGS = {
  'workbench.colorTheme': 'Dark Modern',
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.reduceMotion': 'on',
  'workbench.tips.enabled': false,
  'workbench.enableExperiments': false,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoUpdate': false,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'remote.autoForwardPorts': false,
  'files.autoSave': 'off',
  'git.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
};

/** A real VS Code on loopback, with the packaged extension installed and an empty folder to open. */
export async function startCodeServer(language = 'en', { isRestricted = false, extensions = [] } = {}) {
  const home = mkdtempSync(join(tmpdir(), 'kindred-e2e-'));
  const folder = join(home, 'tables');
  mkdirSync(join(folder, '.vscode'), { recursive: true });
  mkdirSync(join(home, 'user/User'), { recursive: true });
  writeFileSync(join(home, 'user/User/settings.json'), JSON.stringify(QUIET_SETTINGS));
  // A running code-server notices changes to the workspace's settings, but not to the user's.
  const configure = (settings = {}) =>
    writeFileSync(join(folder, '.vscode/settings.json'), JSON.stringify(settings));
  configure();

  const node = join(prefix, 'bin/node');
  const env = { HOME: home, PATH: '/usr/bin:/bin', EXTENSIONS_GALLERY: '{}' };
  const common = [
    join(prefix, 'share/code-server/out/node/entry.js'),
    `--config=${join(home, 'config.yaml')}`,
    `--user-data-dir=${join(home, 'user')}`,
    `--extensions-dir=${join(home, 'extensions')}`,
    '--disable-telemetry',
    '--disable-update-check',
  ];
  const installs = [resolve('kindred.vsix'), ...extensions].map((path) => `--install-extension=${path}`);
  execFileSync(node, [...common, ...installs], { env });
  if (language !== 'en') addLanguagePack(join(home, 'user'), language);

  const serving = ['--bind-addr=127.0.0.1:0', '--auth=none', '--disable-proxy', `--locale=${language}`];
  const quiet = [
    '--disable-getting-started-override',
    ...(isRestricted ? [] : ['--disable-workspace-trust']),
  ];
  const server = spawn(node, [...common, ...serving, ...quiet], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(server, 'exit');
  const address = await new Promise((resolve, reject) => {
    let output = '';
    server.stdout.on('data', (data) => {
      const match = /listening on (http:\S+)\s/.exec((output += data));
      if (match) resolve(match[1]);
    });
    exited.then(() => reject(new Error(`code-server ended:\n${output}`)));
  });

  async function stop() {
    process.kill(-server.pid, 'SIGKILL');
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  return { address, url: `${address}?folder=${encodeURIComponent(folder)}`, folder, configure, stop };
}
