// Builds everything that runs into dist/.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { buildKernels } from './build-kernels.mjs';
import { writeNotices } from './notices.mjs';

const kernels = await buildKernels();
// Node tells a stale cache only by the length of its source.
rmSync('dist/cli-commands.cache', { force: true });

/** @type {import('esbuild').BuildOptions} */
const common = {
  bundle: true,
  metafile: true,
  minifySyntax: true,
  minifyWhitespace: true,
  sourcemap: process.argv.includes('--sourcemap') && 'inline',
  logLevel: 'warning',
};

/**
 * The report is the panel's components with these modules swapped: it has no host to ask, and nothing to press.
 * @type {import('esbuild').Plugin}
 */
const standIns = {
  name: 'stand-ins',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\..*\/(connection|buttons)$/ }, ({ path }) => ({
      path: resolve('webview/report/stand-ins', `${path.split('/').at(-1)}.ts`),
    })),
};

const builds = await Promise.all([
  build({
    ...common,
    entryPoints: {
      extension: 'src/extension/main.ts',
      'engine-thread': 'src/analysis/threads/engine-thread.ts',
      'viewer-thread': 'src/analysis/threads/viewer-thread.ts',
      'pool-thread': 'src/analysis/threads/pool-thread.ts',
      cli: 'src/cli/start.ts',
      'cli-commands': 'src/cli/main.ts',
    },
    outdir: 'dist',
    platform: 'node',
    target: 'node20',
    external: ['vscode'],
  }),
  build({
    ...common,
    entryPoints: ['webview/main.tsx'],
    outdir: 'dist/webview',
    // What VS Code 1.100 runs on.
    target: 'chrome132',
    loader: { '.ttf': 'file' },
  }),
  build({
    ...common,
    entryPoints: ['webview/report/main.tsx'],
    outdir: 'dist/report',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    minifyIdentifiers: true,
    sourcemap: false,
    plugins: [standIns],
  }),
]);

writeNotices(builds);
copyFileSync(kernels, 'dist/kernels.wasm');
cpSync('node_modules/@observablehq/sample-datasets/penguins.csv', 'dist/sample/palmer-penguins.csv');
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/recipe.schema.json', execFileSync(process.execPath, ['dist/cli.js', 'schema']));
for (const command of ['cluster', 'outliers'])
  execFileSync(process.execPath, ['scripts/warm-cli.mjs', command, 'dist/sample/palmer-penguins.csv']);
