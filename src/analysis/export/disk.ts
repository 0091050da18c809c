// Where file systems differ.
import { type BigIntStats, renameSync, statSync } from 'node:fs';

/** On Windows, a virus scanner or the search index holds a file for a moment after it is written. */
const HELD_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_IN_MILLISECONDS = [10, 30, 100, 300, 600];

/** Whether two paths lead to one file that exists, by whatever names or links. */
export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map(statsOf);
  if (!first || first.dev !== second?.dev || first.ino !== second.ino) return false;
  // Some network and cloud drives give every file the number 0.
  return first.ino !== 0n || (first.size === second.size && first.mtimeNs === second.mtimeNs);
}

/** A file that stays open in another program, such as Excel, fails in the end and is left as it is. */
export function renameOver(draft: string, target: string): void {
  for (const pause of process.platform === 'win32' ? PAUSES_IN_MILLISECONDS : []) {
    try {
      return renameSync(draft, target);
    } catch (error) {
      if (!HELD_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(draft, target);
}

/** Undefined if the path leads to nothing. Whoever opens it then learns why. */
export function statsOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}
