// Criteria that need only distances, so they suit any of them.
import type { Compute } from '../compute/compute';
import { extent, mean, quantileInPlace } from '../core/statistics';
import { measureBlock, rowsPerBlock, type Space } from '../space/space';

export type PairwiseCriteria = Record<'squared' | 'mean' | 'median' | 'maximum', number>;
export type BetweenClusters = Record<'minimum' | 'maximum' | 'average', number[][]>;

/**
 * ½ Σ nᵢ·sᵢ, where sᵢ sums up the distances of all nᵢ² ordered pairs in cluster i. With their mean square and
 * Euclidean distance, that is the sum of squared errors. `clusters` may be samples of clusters of `sizes`.
 */
export function pairwiseCriteria(
  space: Space,
  clusters: Int32Array[],
  sizes: number[],
  compute: Compute,
): PairwiseCriteria {
  const criteria = { squared: 0, mean: 0, median: 0, maximum: 0 };
  clusters.forEach((rows, cluster) =>
    withDistances(space, rows, rows, compute, (distances) => {
      const half = sizes[cluster] / 2;
      criteria.squared += (half * distances.reduce((total, d) => total + d * d, 0)) / distances.length;
      criteria.mean += half * mean(distances);
      criteria.maximum += half * extent(distances)[1];
      criteria.median += half * quantileInPlace(distances, 0.5);
    }),
  );
  return criteria;
}

/** Tables of cluster against cluster, with 0 on the diagonal. */
export function betweenClusters(space: Space, clusters: Int32Array[], compute: Compute): BetweenClusters {
  const [minimum, maximum, average] = [0, 1, 2].map(() => clusters.map(() => clusters.map(() => 0)));
  clusters.forEach((rows, i) => {
    for (let j = 0; j < i; j++) {
      withDistances(space, rows, clusters[j], compute, (distances) => {
        [minimum[i][j], maximum[i][j]] = [minimum[j][i], maximum[j][i]] = extent(distances);
        average[i][j] = average[j][i] = mean(distances);
      });
    }
  });
  return { minimum, maximum, average };
}

/** Lends `use` a line for each row in `from`: its distance to each row in `to`. */
export function withDistances<Result>(
  space: Space,
  from: Int32Array,
  to: Int32Array,
  compute: Compute,
  use: (distances: Float64Array) => Result,
): Result {
  return compute.scratch(() => {
    const [sources, targets] = [compute.ints(from), compute.ints(to)];
    const distances = compute.floats(from.length * to.length);
    const run = rowsPerBlock(space, to.length);
    for (let start = 0; start < from.length; start += run) {
      compute.checkpoint();
      const lines = distances.subarray(start * to.length);
      measureBlock(space, sources.subarray(start, start + run), targets, lines, compute);
    }
    return use(distances);
  });
}
