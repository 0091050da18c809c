// Builds everything that runs into dist/.
import { chmodSync, copyFileSync, cpSync } from 'node:fs';
import { build } from 'esbuild';
import { buildKernels } from './build-kernels.mjs';

const kernels = await buildKernels();

/** @type {import('esbuild').BuildOptions} */
const common = {
  bundle: true,
  minifySyntax: true,
  minifyWhitespace: true,
  sourcemap: process.argv.includes('--sourcemap') && 'inline',
  logLevel: 'warning',
};

await Promise.all([
  build({
    ...common,
    entryPoints: {
      extension: 'src/extension/main.ts',
      'engine-thread': 'src/analysis/threads/engine-thread.ts',
      'viewer-thread': 'src/analysis/threads/viewer-thread.ts',
      'pool-thread': 'src/analysis/threads/pool-thread.ts',
      cli: 'src/cli/main.ts',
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
]);

copyFileSync(kernels, 'dist/kernels.wasm');
cpSync('node_modules/@observablehq/sample-datasets/penguins.csv', 'dist/sample/palmer-penguins.csv');
chmodSync('dist/cli.js', 0o755);
