import type { Compute } from '../../../compute/compute';
import type { Ints } from '../../../compute/kernels';
import { defineTask } from '../../../compute/task';
import { argMax, groupByKey, membersOf } from '../../../core/arrays';
import { sampleIndices, seededRandom } from '../../../core/random';
import { sum } from '../../../core/statistics';
import { measureBlock, rowsPerBlock, type Space } from '../../../space/space';

/** Rows that stay together, and one that stands for them. */
export interface Run {
  rows: Int32Array;
  landmark: number;
}

/** Few enough to stay in the cache while every landmark is measured against them. */
const BLOCK_ROWS = 500;

/** Draws up to `count` landmarks from the rows, and gives each row to its nearest. */
export function runsByLandmark(space: Space, rows: Int32Array, count: number, compute: Compute): Run[] {
  return compute.scratch(() => {
    const landmarks = compute.ints(someOf(rows, count));
    const input = { space, rows: compute.ints(rows), landmarks, nearest: compute.ints(rows.length) };
    compute.parallel(findNearest, input, rows.length, Math.min(BLOCK_ROWS, rowsPerBlock(space, count)));
    const groups = groupByKey(input.nearest, landmarks.length);
    for (let i = 0; i < rows.length; i++) groups.members[i] = rows[groups.members[i]];
    return Array.from(landmarks, (landmark, i) => ({ landmark, rows: membersOf(groups, i) })).filter(
      (run) => run.rows.length > 0,
    );
  });
}

/** The most central of up to `count` of the rows. */
export function centralRow(space: Space, rows: Int32Array, count: number, compute: Compute): number {
  if (rows.length < 3 || count < 3) return rows[0];
  return compute.scratch(() => {
    const sample = compute.ints(someOf(rows, count));
    const size = sample.length;
    const distances = measureBlock(space, sample, sample, compute.floats(size * size), compute);
    return sample[argMax(Array.from(sample, (_, i) => -sum(distances.subarray(i * size, (i + 1) * size))))];
  });
}

function someOf(rows: Int32Array, count: number): Int32Array {
  return sampleIndices(seededRandom(0), rows.length, count).map((i) => rows[i]);
}

const findNearest = defineTask(
  'order.nearest',
  (input: { space: Space; rows: Ints; landmarks: Ints; nearest: Ints }, { start, end }, compute) => {
    const { space, rows, landmarks, nearest } = input;
    const [block, count] = [rows.subarray(start, end), end - start];
    // A line for each landmark, so that the kernel fetches the scattered rows several at a time.
    const distances = measureBlock(
      space,
      landmarks,
      block,
      compute.floats(landmarks.length * count),
      compute,
    );
    for (let i = 0; i < count; i++) {
      let best = 0;
      let least = distances[i];
      for (let j = 1; j < landmarks.length; j++) {
        const distance = distances[j * count + i];
        if (distance >= least) continue;
        least = distance;
        best = j;
      }
      nearest[start + i] = best;
    }
  },
);
