import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import type { States } from './states';

/** Column against column. A column's information about itself is its entropy. */
export interface Information {
  /** In bits. */
  mutual: number[][];
  /** The same over the mean of the two entropies: from 0 to 1. */
  normalized: number[][];
}

const CELLS_PER_BLOCK = 4_000_000;

export function measureInformation(columns: States[], compute: Compute): Information {
  const rowCount = columns[0].codes.length;
  const joint = compute.scratch(() => {
    const shared = columns.map(({ codes, count }) => ({ codes: compute.ints(codes), count }));
    const terms = compute.floats(rowCount + 1);
    for (let count = 1; count <= rowCount; count++)
      terms[count] = (count / rowCount) * Math.log2(rowCount / count);
    const blockSize = Math.ceil(CELLS_PER_BLOCK / (columns.length * rowCount));
    return compute.parallel(jointEntropies, { columns: shared, terms }, columns.length, blockSize).flat();
  });
  const byPair = (measure: (shared: number, entropies: number) => number): number[][] =>
    joint.map((_, a) =>
      joint.map((_, b) => {
        const entropies = joint[a][a] + joint[b][b];
        return rounded(measure(Math.max(0, entropies - joint[Math.max(a, b)][Math.min(a, b)]), entropies));
      }),
    );
  return {
    mutual: byPair((shared) => shared),
    normalized: byPair((shared, entropies) => (2 * shared) / entropies || 0),
  };
}

/** Equal amounts must tie, in whatever order their terms were added. */
function rounded(amount: number): number {
  return Math.round(amount * 1e10) / 1e10;
}

/** Each column with those up to itself. `terms` has what a cell of each count adds to the entropy. */
const jointEntropies = defineTask(
  'relation.entropies',
  ({ columns, terms }: { columns: States[]; terms: Float64Array }, { start, end }) => {
    const cells = new Int32Array(Math.max(...columns.map(({ count }) => count)) ** 2);
    return columns
      .slice(start, end)
      .map((a, i) => columns.slice(0, start + i + 1).map((b) => jointEntropy(a, b, terms, cells)));
  },
);

function jointEntropy(a: States, b: States, terms: Float64Array, cells: Int32Array): number {
  const [first, second, width] = [a.codes, b.codes, b.count];
  for (let row = 0; row < first.length; row++) cells[first[row] * width + second[row]]++;
  let entropy = 0;
  for (let cell = a.count * width - 1; cell >= 0; cell--) {
    entropy += terms[cells[cell]];
    cells[cell] = 0;
  }
  return entropy;
}
