import type { Compute } from '../compute/compute';
import { Measure } from '../compute/kernels/layout';
import { groupByKey } from '../core/arrays';
import { groupCount, mean, withoutGaps } from '../core/statistics';
import { selectPoints } from '../space/points';
import type { Space } from '../space/space';
import { measuredMeans, storedMeans } from './cluster-distances';

/**
 * Each row's silhouette (Rousseeuw 1987): from 1, deep inside its cluster, to -1, nearer another. It is 0 for
 * a row alone in its cluster, and NaN for noise or where there is only one cluster.
 */
export function silhouettes(space: Space, labels: Int32Array, compute: Compute): Float64Array {
  const scores = new Float64Array(labels.length).fill(NaN);
  const { members, starts } = groupByKey(labels, groupCount(labels));
  const bounds = [...new Set(starts)];
  const clusters = bounds.slice(1).map((end, i) => ({ start: bounds[i], end }));
  if (clusters.length < 2) return scores;
  compute.scratch(() => {
    const sorted = {
      ...space,
      rowCount: members.length,
      points: selectPoints(space.points, members, compute),
    };
    const findMeans = space.measure === Measure.Stored ? storedMeans : measuredMeans;
    const { within, nearestOther } = findMeans(sorted, clusters, compute);
    for (let i = 0; i < members.length; i++)
      scores[members[i]] = (nearestOther[i] - within[i]) / Math.max(nearestOther[i], within[i]) || 0;
  });
  return scores;
}

/** Over the rows that are in a cluster. NaN if there are fewer than two clusters. */
export function meanSilhouette(space: Space, labels: Int32Array, compute: Compute): number {
  return mean(withoutGaps(silhouettes(space, labels, compute)));
}
