// Judges what swapping a medoid for another row would gain.
import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { Measure } from '../../compute/kernels/layout';
import { defineTask } from '../../compute/task';
import { groupByKey } from '../../core/arrays';
import { pointAt, type Points } from '../../space/points';
import { rowsPerBlock, type Space } from '../../space/space';
import { type Medoids, outwardClusters, totalDistance } from './medoids';

/** A smaller share of the total than this is rounding, and chasing it could go round in circles. */
const LEAST_GAIN = 1e-12;

/** The rows sorted by medoid, as the kernel takes them. */
export interface Standing {
  space: Space;
  /** Whether bounds stand in for some distances. They need the triangle inequality, and a look-up is as quick. */
  isBounded: boolean;
  /** The space's points in that order. */
  sorted: Points;
  ends: Ints;
  nearest: Floats;
  second: Floats;
  leastGain: number;
}

export function allocateStanding(space: Space, k: number, compute: Compute): Standing {
  // The kernel reads in pairs, and so one past the end.
  const [nearest, second] = [compute.floats(space.rowCount + 1), compute.floats(space.rowCount + 1)];
  return {
    space,
    isBounded: space.isMetric && space.measure !== Measure.Stored,
    sorted: { ...space.points, values: compute.floats(space.points.values.length) },
    ends: compute.ints(k),
    nearest,
    second,
    leastGain: 0,
  };
}

export function recordStanding(standing: Standing, medoids: Medoids): void {
  const { members, starts } = standing.isBounded
    ? outwardClusters(medoids)
    : groupByKey(medoids.labels, medoids.rows.length);
  const { values, stride } = standing.space.points;
  const sorted = standing.sorted.values;
  standing.ends.set(starts.subarray(1));
  for (let i = 0; i < members.length; i++) {
    for (let slot = 0; slot < stride; slot++) sorted[i * stride + slot] = values[members[i] * stride + slot];
    standing.nearest[i] = medoids.nearest[members[i]];
    standing.second[i] = medoids.second[members[i]];
  }
  standing.leastGain = LEAST_GAIN * totalDistance(medoids);
}

interface Swap {
  row: number;
  medoid: number;
  change: number;
}

/** The best swap of each candidate that has a helpful one, best first. */
export function helpfulSwaps(standing: Standing, candidates: Int32Array, compute: Compute): Swap[] {
  const blockSize = rowsPerBlock(standing.space, standing.space.rowCount);
  return compute
    .parallel(judgeCandidates, { standing, candidates }, candidates.length, blockSize)
    .flat()
    .sort((a, b) => a.change - b.change);
}

const judgeCandidates = defineTask(
  'pam.judge',
  ({ standing, candidates }: { standing: Standing; candidates: Int32Array }, { start, end }, compute) => {
    const { space, isBounded, sorted, ends, nearest, second, leastGain } = standing;
    const { kernels } = compute;
    const [distances, changes] = [compute.floats(space.rowCount + 1), compute.floats(ends.length)];
    const helpfulSwap = (row: number): Swap | undefined => {
      kernels.swapChanges(distances, nearest, second, ends, ends.length, changes);
      let medoid = 0;
      for (let other = 1; other < ends.length; other++) if (changes[other] < changes[medoid]) medoid = other;
      return changes[medoid] < -leastGain ? { row, medoid, change: changes[medoid] } : undefined;
    };
    const swaps: Swap[] = [];
    for (const row of candidates.subarray(start, end)) {
      const point = pointAt(space.points, row);
      if (isBounded) {
        // Bounds can only flatter a candidate.
        kernels.boundDistances(space.ruler, point, sorted.values, nearest, ends, ends.length, distances);
        if (!helpfulSwap(row)) continue;
      }
      kernels.distanceBlock(space.ruler, point, 0, 1, sorted.values, 0, space.rowCount, distances);
      const swap = helpfulSwap(row);
      if (swap) swaps.push(swap);
    }
    return swaps;
  },
);
