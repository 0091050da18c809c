import type { Compute } from '../compute/compute';
import { mixBits } from '../core/hash';
import type { Points } from './points';

/** Which rows are the very same point. */
export interface DistinctPoints {
  /** The first row of each different point. */
  firstRows: Int32Array;
  /** Each row's index into `firstRows`. */
  pointOf: Int32Array;
}

/** With `enough`, stops as soon as it has met that many different points. */
export function distinctPoints(
  { rowCount, stride, values }: Points,
  compute: Compute,
  enough = rowCount,
): DistinctPoints {
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * rowCount * stride);
  const width = 2 * stride;
  const mask = 2 ** Math.ceil(Math.log2(2 * Math.min(enough, rowCount) + 1)) - 1;
  const buckets = new Int32Array(mask + 1).fill(-1);
  const firstRows = new Int32Array(rowCount);
  const pointOf = new Int32Array(rowCount);
  const isSame = (a: number, b: number): boolean => {
    for (let i = 0; i < width; i++) if (words[a * width + i] !== words[b * width + i]) return false;
    return true;
  };

  let count = 0;
  for (let row = 0; row < rowCount && count < enough; row++) {
    if (row % 65_536 === 0) compute.checkpoint();
    let hash = 0;
    for (let at = row * width; at < (row + 1) * width; at += 2)
      hash = mixBits(hash ^ words[at], words[at + 1]);
    let bucket = hash & mask;
    while (buckets[bucket] >= 0 && !isSame(firstRows[buckets[bucket]], row)) bucket = (bucket + 1) & mask;
    if (buckets[bucket] < 0) {
      buckets[bucket] = count;
      firstRows[count++] = row;
    }
    pointOf[row] = buckets[bucket];
  }
  return { firstRows: firstRows.subarray(0, count), pointOf };
}
