// Builds everything that runs into dist/.
import { chmodSync, copyFileSync } from 'node:fs';
import { build } from 'esbuild';
import { buildKernels } from './build-kernels.mjs';

const kernels = await buildKernels();

await build({
  entryPoints: {
    'pool-thread': 'src/analysis/threads/pool-thread.ts',
    cli: 'src/cli/main.ts',
  },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  minifySyntax: true,
  minifyWhitespace: true,
  logLevel: 'warning',
});

copyFileSync(kernels, 'dist/kernels.wasm');
chmodSync('dist/cli.js', 0o755);
