import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import { allRows, measureFrom, rowsPerBlock, type Space } from '../../space/space';

/** Distances within this ratio are a tie, which the earlier row wins: equal sums can round differently. */
const TIE = 1 + 1e-9;

interface Span {
  rows: number[];
  length: number;
}

/** The two rows that are farthest apart, or just the first row if all are the same. */
export function farthestPair(space: Space, compute: Compute): number[] {
  return compute
    .parallel(longestSpan, { space }, space.rowCount, rowsPerBlock(space, space.rowCount))
    .reduce((kept, next) => (next.length > kept.length * TIE ? next : kept)).rows;
}

const longestSpan = defineTask('crhd.span', ({ space }: { space: Space }, { start, end }, compute) => {
  const { rowCount } = space;
  const line = compute.floats(rowCount);
  let longest: Span = { rows: [0], length: 0 };
  for (let row = start; row < end; row++) {
    measureFrom(space, row, { start: row, end: rowCount }, line, compute);
    for (let i = 1; i < rowCount - row; i++)
      if (line[i] > longest.length * TIE) longest = { rows: [row, row + i], length: line[i] };
  }
  return longest;
});

/**
 * Up to `count` centres: those given, and then each time the row farthest from all so far, while any row differs
 * from them. A row's label is its nearest centre.
 */
export function spreadCenters(
  space: Space,
  given: number[],
  count: number,
  compute: Compute,
): { centers: number[]; labels: Int32Array } {
  return compute.scratch(() => {
    const { rowCount } = space;
    const centers = given.slice(0, count);
    const labels = new Int32Array(rowCount);
    const nearest = new Float64Array(rowCount).fill(Infinity);
    const line = compute.floats(rowCount);
    for (let label = 0; label < centers.length; label++) {
      compute.progress(label / count);
      measureFrom(space, centers[label], allRows(space), line, compute);
      let farthest = 0;
      for (let row = 0; row < rowCount; row++) {
        if (line[row] * TIE < nearest[row]) {
          nearest[row] = line[row];
          labels[row] = label;
        }
        if (nearest[row] > nearest[farthest] * TIE) farthest = row;
      }
      if (label + 1 === centers.length && centers.length < count && nearest[farthest] > 0)
        centers.push(farthest);
    }
    return { centers, labels };
  });
}
