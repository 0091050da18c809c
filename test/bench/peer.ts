// The three kinds of peer, and how each is timed.
import { execFileSync, spawnSync } from 'node:child_process';
import type { Cell } from '../generate';
import { runPython } from './python';

export interface Timing {
  seconds: number;
  answer: number[];
}

export interface Sample {
  file: string;
  cells: Cell[][];
}

export interface Peer {
  name: string;
  /** Why its answer may differ. It is still timed and compared, but can't fail the run. */
  differs?: string;
  /** Nothing if it isn't installed. */
  time(sample: Sample): Timing | undefined | Promise<Timing>;
}

/** A run is repeated if it took under 6 s, and once more if under 3 s. The best time counts. */
const REPEAT_BELOW = [6, 3];

export async function bestOf(run: () => Timing | Promise<Timing>): Promise<Timing> {
  let best = await run();
  for (const limit of REPEAT_BELOW) {
    if (best.seconds > limit) break;
    const next = await run();
    if (next.seconds < best.seconds) best = next;
  }
  return best;
}

/** `key` names a function in peers/`script`.py. */
export function pythonPeer(name: string, script: string, key: string): Peer {
  return {
    name,
    time: ({ file }) => runPython(`test/bench/peers/${script}.py`, key, file, ...REPEAT_BELOW.map(String)),
  };
}

/** `key` names a function in peers/peers.R. */
export function rPeer(name: string, key: string): Peer {
  return {
    name: `R ${name}`,
    time({ file }) {
      if (!hasR()) return undefined;
      const args = ['test/bench/peers/peers.R', key, file, ...REPEAT_BELOW.map(String)];
      return JSON.parse(execFileSync('Rscript', args, { encoding: 'utf8', maxBuffer: 2 ** 30 }));
    },
  };
}

export function javaScriptPeer(name: string, run: (points: number[][]) => number[]): Peer {
  return {
    name,
    time: ({ cells }) =>
      bestOf(() => {
        const started = performance.now();
        const answer = run(cells as number[][]);
        return { seconds: (performance.now() - started) / 1000, answer };
      }),
  };
}

export const HOW_TO_GET_R = `The R peers are left out: they need Rscript on the PATH, with the packages cluster and dbscan.
  Debian or Ubuntu:  apt-get install r-base-core r-cran-cluster r-cran-dbscan
  Elsewhere:         install R from r-project.org, then run install.packages(c("cluster", "dbscan")) in it`;

let isRFound: boolean | undefined;

export function hasR(): boolean {
  return (isRFound ??= spawnSync('Rscript', ['-e', 'library(cluster); library(dbscan)']).status === 0);
}
