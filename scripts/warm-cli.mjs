// Runs a command, and keeps all that Node compiled for it: node scripts/warm-cli.mjs COMMAND [ARGUMENTS]
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** @type {unknown} */
const loaded = createRequire(import.meta.url)('../dist/cli.js');
const { cache, script } = /** @type {typeof import('../src/cli/start')} */ (loaded);
writeFileSync(cache, script.createCachedData());
