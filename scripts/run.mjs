// Runs a TypeScript file, which Node 20 can't do by itself: node scripts/run.mjs FILE [ARGUMENTS]
import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { buildSync } from 'esbuild';

const [file, ...rest] = process.argv.slice(2);
const outfile = `build/${basename(file, '.ts')}.cjs`;
buildSync({
  entryPoints: [file],
  outfile,
  bundle: true,
  platform: 'node',
  packages: 'external',
  sourcemap: 'inline',
});
process.exitCode =
  spawnSync(process.execPath, ['--enable-source-maps', outfile, ...rest], { stdio: 'inherit' }).status ?? 1;
