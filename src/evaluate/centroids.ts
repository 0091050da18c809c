// Criteria that rest on cluster means. They take linear time, so they see every row. Noise is passed over.
import type { Compute } from '../compute/compute';
import type { Floats, Ints } from '../compute/kernels';
import { defineTask } from '../compute/task';
import { addTo, countKeys, indicesWhere } from '../core/arrays';
import { groupCount, mean, sum } from '../core/statistics';
import { linesOf } from '../space/eigen';
import { firstLevels, type Points } from '../space/points';

/** The clusters that have rows, in order. */
export interface Centroids {
  sizes: number[];
  /** Each category counts as one indicator a level. */
  means: Float64Array[];
  /** The mean distance of a cluster's rows from its mean. */
  radii: number[];
  /** The sum of squared errors, Je. It is also the trace of the within-cluster scatter matrix. */
  squaredErrors: number;
}

const CELLS_PER_BLOCK = 1_000_000;
/** Davies-Bouldin compares every two means, which past this many steps takes over half a second. */
const MOST_MEAN_STEPS = 4e8;

export function findCentroids(points: Points, labels: Int32Array, compute: Compute): Centroids {
  const sizes = countKeys(labels, groupCount(labels));
  const width = points.numberWidth + firstLevels(points)[points.categories.length];
  const centers = new Float64Array(sizes.length * width);
  const means = linesOf(centers, width);
  const [distances, squares] = [new Float64Array(sizes.length), new Float64Array(sizes.length)];
  // Each block has sums for every cluster, which must not outweigh its rows.
  const blockSize = Math.ceil(Math.max(CELLS_PER_BLOCK, 4 * centers.length) / points.stride);
  compute.scratch(() => {
    const work = { points, labels: compute.ints(labels), count: sizes.length, width };
    for (const sums of compute.parallel(sumClusters, work, labels.length, blockSize)) addTo(centers, sums);
    means.forEach((sums, cluster) => sums.forEach((total, i) => (sums[i] = total / sizes[cluster])));

    const levelSquares = means.map((center) =>
      sum(center.subarray(points.numberWidth).map((value) => value * value)),
    );
    const fitted = { ...work, centers: compute.floats(centers), levelSquares: compute.floats(levelSquares) };
    for (const block of compute.parallel(sumErrors, fitted, labels.length, blockSize)) {
      addTo(distances, block.distances);
      addTo(squares, block.squares);
    }
  });

  const filled = [...indicesWhere(sizes.length, (cluster) => sizes[cluster] > 0)];
  return {
    sizes: filled.map((cluster) => sizes[cluster]),
    means: filled.map((cluster) => means[cluster]),
    radii: filled.map((cluster) => distances[cluster] / sizes[cluster]),
    squaredErrors: sum(squares),
  };
}

interface Clustered {
  points: Points;
  labels: Ints;
  count: number;
  width: number;
}

/** Where each category's indicators start in a mean, and how high they are. */
function indicators(points: Points): { starts: number[]; heights: number[] } {
  return {
    starts: firstLevels(points).map((start) => points.numberWidth + start),
    heights: points.categories.map(({ mismatch }) => mismatch * Math.SQRT1_2),
  };
}

const sumClusters = defineTask(
  'centroids.sums',
  ({ points, labels, count, width }: Clustered, { start, end }) => {
    const { values, stride, numberWidth } = points;
    const { starts, heights } = indicators(points);
    const sums = new Float64Array(count * width);
    for (let row = start, at = start * stride; row < end; row++, at += stride) {
      if (labels[row] < 0) continue;
      const line = labels[row] * width;
      for (let slot = 0; slot < numberWidth; slot++) sums[line + slot] += values[at + slot];
      for (let i = 0; i < heights.length; i++)
        sums[line + starts[i] + values[at + numberWidth + i]] += heights[i];
    }
    return sums;
  },
);

const sumErrors = defineTask(
  'centroids.errors',
  (work: Clustered & Record<'centers' | 'levelSquares', Floats>, { start, end }) => {
    const { points, labels, count, width, centers, levelSquares } = work;
    const { values, stride, numberWidth } = points;
    const { starts, heights } = indicators(points);
    const [distances, squares] = [new Float64Array(count), new Float64Array(count)];
    for (let row = start, at = start * stride; row < end; row++, at += stride) {
      const cluster = labels[row];
      if (cluster < 0) continue;
      const line = cluster * width;
      let square = levelSquares[cluster];
      for (let i = 0; i < heights.length; i++)
        square += heights[i] * (heights[i] - 2 * centers[line + starts[i] + values[at + numberWidth + i]]);
      square = Math.max(0, square);
      for (let slot = 0; slot < numberWidth; slot++)
        square += (values[at + slot] - centers[line + slot]) ** 2;
      distances[cluster] += Math.sqrt(square);
      squares[cluster] += square;
    }
    return { distances, squares };
  },
);

/** The variance between clusters over that within them (Calinski and Harabasz 1974). NaN if undefined. */
export function calinskiHarabasz({ sizes, means, squaredErrors }: Centroids): number {
  const [k, rowCount] = [sizes.length, sum(sizes)];
  if (k < 2) return NaN;
  const center = means[0].map((_, i) => sum(means.map((own, cluster) => sizes[cluster] * own[i])) / rowCount);
  const between = sum(means.map((own, cluster) => sizes[cluster] * distanceBetween(own, center) ** 2));
  // Clusters of identical rows leave only rounding errors to divide by.
  return squaredErrors > 1e-14 * between ? (between * (rowCount - k)) / (squaredErrors * (k - 1)) : NaN;
}

/** How much each cluster overlaps its worst neighbour, on average (Davies and Bouldin 1979). NaN if undefined. */
export function daviesBouldin({ means, radii }: Centroids, compute: Compute): number {
  if (means.length < 2 || means.length ** 2 * means[0].length > MOST_MEAN_STEPS) return NaN;
  const worst = new Float64Array(means.length);
  means.forEach((own, i) => {
    compute.checkpoint();
    for (let j = 0; j < i; j++) {
      const gap = distanceBetween(own, means[j]);
      const overlap = gap > 0 ? (radii[i] + radii[j]) / gap : 0;
      worst[i] = Math.max(worst[i], overlap);
      worst[j] = Math.max(worst[j], overlap);
    }
  });
  return mean(worst);
}

export function distanceBetween(a: Float64Array, b: Float64Array): number {
  let square = 0;
  for (let i = 0; i < a.length; i++) square += (a[i] - b[i]) ** 2;
  return Math.sqrt(square);
}
