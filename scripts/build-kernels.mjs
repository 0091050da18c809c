import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

const folder = 'src/compute/kernels';
const binary = 'build/kernels.wasm';

/** Compiles the AssemblyScript kernels, and declares their types in build/kernels.d.ts. */
export async function buildKernels() {
  const sources = [...readdirSync(folder).map((name) => join(folder, name)), 'scripts/build-kernels.mjs'];
  const builtAt = existsSync(binary) ? statSync(binary).mtimeMs : 0;
  if (sources.every((source) => statSync(source).mtimeMs < builtAt)) return binary;

  const { main } = await import('assemblyscript/asc');
  const { error } = await main(
    [
      [join(folder, 'index.ts'), '--outFile', binary, '--bindings', 'raw'],
      ['-O3', '--noAssert', '--runtime', 'stub', '--use', 'abort=', '--enable', 'simd,threads'],
      // Warns of vector parameters even on functions that only other kernels call.
      ['--disableWarning', '112'],
      ['--importMemory', '--sharedMemory', '--initialMemory', '1', '--maximumMemory', '65536'],
    ].flat(),
    { stdout: process.stdout, stderr: process.stderr, readFile: readSource },
  );
  if (error) throw error;
  return binary;
}

/**
 * TypeScript's tools reject a decorator on a function, so the sources carry theirs in a comment.
 * @param {string} name
 * @param {string} base
 */
function readSource(name, base) {
  const path = resolve(base, name);
  return existsSync(path) ? readFileSync(path, 'utf8').replaceAll('// @inline', '@inline') : null;
}
