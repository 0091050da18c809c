import type { Compute } from '../compute/compute';
import { defineTask } from '../compute/task';
import { countBelow } from '../core/arrays';
import { sampleIndices, seededRandom } from '../core/random';
import { numberReader } from '../space/axes';
import type { FeatureColumn } from '../table/table';
import { agreement } from './agreement';

export type Association = 'correlation' | 'nmi';

/** Associations are measured on at most this many rows. */
export const ASSOCIATION_ROWS = 20_000;

/** Correlation needs an order, which the levels of a nominal column lack. */
export function canAssociate(column: FeatureColumn, measure: Association): boolean {
  return measure === 'nmi' || column.type !== 'nominal';
}

/**
 * Column against column, row by row, each pair on the rows that have both: Pearson's correlation, or normalised
 * mutual information with numbers cut into bins of equal counts. NaN where a pair shares too little to tell.
 */
export function associationMatrix(
  columns: FeatureColumn[],
  rows: Int32Array,
  measure: Association,
  compute: Compute,
  sampleSize = ASSOCIATION_ROWS,
): Float64Array {
  const sample = sampleIndices(seededRandom(0), rows.length, sampleSize).map((i) => rows[i]);
  const size = columns.length;
  return compute.scratch(() => {
    const cells = columns.map((column) => {
      const values = Float64Array.from(sample, numberReader(column));
      return compute.floats(measure === 'correlation' ? values : levelCodes(values, 'values' in column));
    });
    const blockSize = Math.ceil(500_000 / (size * sample.length));
    const matrix = new Float64Array(size * size);
    compute
      .parallel(associate, { cells, measure }, size, blockSize)
      .flat()
      .forEach((line, i) =>
        line.forEach((value, j) => (matrix[i * size + j] = matrix[j * size + i] = value)),
      );
    return matrix;
  });
}

const associate = defineTask(
  'associations.lines',
  ({ cells, measure }: { cells: Float64Array[]; measure: Association }, { start, end }) =>
    cells
      .slice(start, end)
      .map((a, i) =>
        cells
          .slice(0, start + i + 1)
          .map((b) => (measure === 'nmi' ? mutualInformation(a, b) : pearson(a, b))),
      ),
);

/** Two columns that are both constant where they overlap agree, but that says nothing. */
function mutualInformation(a: Float64Array, b: Float64Array): number {
  const first = a.findIndex((code, row) => code >= 0 && b[row] >= 0);
  const varies = a.some((code, row) => code >= 0 && b[row] >= 0 && code !== a[first]);
  return varies ? agreement(a, b).nmi : first < 0 ? NaN : 0;
}

function pearson(a: Float64Array, b: Float64Array): number {
  let [count, sumA, sumB] = [0, 0, 0];
  for (let row = 0; row < a.length; row++) {
    if (Number.isNaN(a[row] + b[row])) continue;
    count++;
    sumA += a[row];
    sumB += b[row];
  }
  const [meanA, meanB] = [sumA / count, sumB / count];
  let [both, squaresA, squaresB] = [0, 0, 0];
  for (let row = 0; row < a.length; row++) {
    const x = a[row] - meanA;
    const y = b[row] - meanB;
    if (Number.isNaN(x + y)) continue;
    both += x * y;
    squaresA += x * x;
    squaresB += y * y;
  }
  return count < 3 ? NaN : Math.max(-1, Math.min(1, both / Math.sqrt(squaresA * squaresB)));
}

/** Whole numbers from 0, and -1 for a missing cell. */
function levelCodes(values: Float64Array, needsBins: boolean): Float64Array {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  const bins = Math.max(2, Math.min(10, Math.round(Math.cbrt(sorted.length))));
  // A value's middle rank, so that a heap of ties doesn't swallow its neighbours' bins.
  const binOf = (value: number): number => {
    const past = value + Math.max(Number.MIN_VALUE, Math.abs(value) * Number.EPSILON);
    return Math.floor((bins * (countBelow(sorted, value) + countBelow(sorted, past))) / (2 * sorted.length));
  };
  return values.map((value) => (Number.isNaN(value) ? -1 : needsBins ? binOf(value) : value));
}
