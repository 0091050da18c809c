import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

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
      ['--importMemory', '--sharedMemory', '--initialMemory', '1', '--maximumMemory', '65536'],
    ].flat(),
    { stdout: process.stdout, stderr: process.stderr },
  );
  if (error) throw error;
  return binary;
}
