import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { Measure } from '../../compute/kernels/layout';
import { defineTask } from '../../compute/task';
import { argMax, roundUpToEven } from '../../core/arrays';
import { firstLevels, pointAt, type Points } from '../../space/points';
import { createRuler, rowsPerBlock } from '../../space/space';

/**
 * Cluster means, one line each: the mean of every number slot, then the share of every level of every
 * category. That is the mean of the indicator columns, without the rows ever having to hold them.
 */
export interface Means {
  count: number;
  width: number;
  values: Float64Array;
}

/** Centres in the form that the kernels measure rows against. */
export interface Centers {
  points: Points;
  count: number;
  state: Ints;
  numbers: Floats;
  levelCosts: Floats;
}

export function emptyMeans(points: Points, count: number): Means {
  const width = firstLevels(points)[points.categories.length] + points.numberWidth;
  return { count, width, values: new Float64Array(count * width) };
}

/** Means that sit on the given rows. */
export function meansAtRows(points: Points, rows: number[]): Means {
  const means = emptyMeans(points, rows.length);
  rows.forEach((row, cluster) => placeMean(means, cluster, points, row));
  return means;
}

export function placeMean({ width, values }: Means, cluster: number, points: Points, row: number): void {
  const { numberWidth, categories } = points;
  const point = pointAt(points, row);
  const line = values.subarray(cluster * width, (cluster + 1) * width).fill(0);
  line.set(point.subarray(0, numberWidth));
  const starts = firstLevels(points);
  categories.forEach((_, i) => (line[numberWidth + starts[i] + point[numberWidth + i]] = 1));
}

/** Gives the whole of each category's share to its commonest level. */
export function roundToModes({ count, width, values }: Means, points: Points): void {
  const starts = firstLevels(points);
  for (let cluster = 0; cluster < count; cluster++) {
    const levels = values.subarray(cluster * width + points.numberWidth);
    for (let category = 0; category < points.categories.length; category++) {
      const shares = levels.subarray(starts[category], starts[category + 1]);
      const mode = argMax(shares);
      shares.fill(0)[mode] = 1;
    }
  }
}

/** What each entry of a mean is multiplied by to give a Euclidean coordinate. */
export function meanScales({ numberWidth, categories }: Points): number[] {
  const levels = categories.flatMap(({ levelCount, mismatch }) =>
    Array<number>(levelCount).fill(mismatch * Math.SQRT1_2),
  );
  return Array<number>(numberWidth).fill(1).concat(levels);
}

export function allocateCenters(points: Points, count: number, compute: Compute): Centers {
  const { numberWidth, categories, values, stride } = points;
  const starts = compute.ints(firstLevels(points));
  const numbers = compute.floats(count * numberWidth);
  const levelCosts = compute.floats(starts[categories.length] * roundUpToEven(count));
  const ruler = createRuler(
    { stride: numberWidth, numberWidth, categories: [] },
    Measure.Euclidean,
    {},
    compute,
  );
  const state = compute.ints(compute.kernels.centersBytes() / 4);
  compute.kernels.describeCenters(
    state,
    count,
    ruler,
    numbers,
    categories.length,
    starts,
    levelCosts,
    values,
    stride,
  );
  return { points, count, state, numbers, levelCosts };
}

export function moveCenters({ points, count, numbers, levelCosts }: Centers, means: Means): void {
  const { numberWidth, categories } = points;
  const { width, values } = means;
  const lineLength = roundUpToEven(count);
  for (let cluster = 0; cluster < count; cluster++) {
    for (let i = 0; i < numberWidth; i++) numbers[cluster * numberWidth + i] = values[cluster * width + i];
    const shares = cluster * width + numberWidth;
    for (let category = 0, first = 0; category < categories.length; category++) {
      const { levelCount, mismatch } = categories[category];
      const end = first + levelCount;
      let squares = 0;
      for (let level = first; level < end; level++) squares += values[shares + level] ** 2;
      for (let level = first; level < end; level++) {
        levelCosts[level * lineLength + cluster] =
          (mismatch ** 2 / 2) * Math.max(0, squares - 2 * values[shares + level] + 1);
      }
      first = end;
    }
  }
}

/** Each row's squared distance to its own centre. */
export function ownCenterDistances(centers: Centers, labels: Ints, compute: Compute): Floats {
  const distances = compute.floats(labels.length);
  compute.parallel(
    measureOwn,
    { state: centers.state, labels, distances },
    labels.length,
    rowsPerBlock(centers, 8),
  );
  return distances;
}

const measureOwn = defineTask(
  'centers.own',
  (
    { state, labels, distances }: { state: Ints; labels: Ints; distances: Floats },
    { start, end },
    { kernels },
  ) => kernels.ownCenterDistances(state, start, end, labels, distances),
);
