#!/usr/bin/env node
// Compiling the commands takes about as long as answering on a small table, so the build leaves them compiled.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'cli-commands.js');
export const cache = join(__dirname, 'cli-commands.cache');

/** Another version of Node turns the cache down, and compiles as usual. */
export const script = new Script(`(function (require, __dirname) {${readFileSync(filename, 'utf8')}\n})`, {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});

(script.runInThisContext() as (load: typeof require, folder: string) => void)(require, __dirname);
