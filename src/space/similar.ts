import type { Compute } from '../compute/compute';
import { largest } from '../core/arrays';
import { allRows, measureFrom, type Space } from './space';

/** The `count` rows nearest to one row, nearest first, ties in row order. One scan needs no tree. */
export function nearestRows(space: Space, row: number, count: number, compute: Compute): number[] {
  return compute.scratch(() => {
    const closeness = measureFrom(space, row, allRows(space), compute.floats(space.rowCount), compute);
    for (let other = 0; other < closeness.length; other++) closeness[other] = -closeness[other];
    closeness[row] = NaN;
    return largest(closeness, count);
  });
}
