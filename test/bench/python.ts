import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const PACKAGES = [
  'python=3.13',
  'scikit-learn',
  'scipy',
  'pandas',
  'pyod',
  'kmodes',
  'fastcluster',
  'kmedoids',
  'hdbscan',
];

/** Runs a peer's script, and gives the JSON that it prints. */
export function runPython(script: string, ...args: string[]) {
  // These pin OpenBLAS to slow kernels on some machines.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  return JSON.parse(
    execFileSync(findPython(), [script, ...args], { env, encoding: 'utf8', maxBuffer: 2 ** 30 }),
  );
}

function findPython() {
  if (process.env.KINDRED_PYTHON) return process.env.KINDRED_PYTHON;
  const prefix = join(homedir(), '.cache', 'kindred', 'peers');
  const python = join(prefix, 'bin', 'python');
  if (!existsSync(python)) {
    spawnSync('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', ...PACKAGES], {
      stdio: 'inherit',
    });
  }
  if (existsSync(python)) return python;
  console.error(`Install micromamba, or set KINDRED_PYTHON to a Python with: ${PACKAGES.slice(1).join(' ')}`);
  process.exit(1);
}
