import type { Compute } from '../compute/compute';
import type { Floats, Ints } from '../compute/kernels';
import { defineTask } from '../compute/task';
import { groupByKey } from '../core/arrays';
import { extent, mean } from '../core/statistics';
import { selectPoints } from '../space/points';
import { measureFrom, rowsPerBlock, type Space } from '../space/space';

/**
 * Each row's silhouette (Rousseeuw 1987): from 1, deep inside its cluster, to -1, nearer another. It is 0 for
 * a row alone in its cluster, and NaN for noise or where there is only one cluster.
 */
export function silhouettes(space: Space, labels: Int32Array, compute: Compute): Float64Array {
  const scores = new Float64Array(labels.length).fill(NaN);
  const { members, starts } = groupByKey(labels, extent(labels)[1] + 1);
  const ends = [...new Set(starts)].slice(1);
  if (ends.length < 2) return scores;
  compute.scratch(() => {
    const sorted = { ...space, points: selectPoints(space.points, members, compute) };
    const work = { space: sorted, ends: compute.ints(ends), scores: compute.floats(members.length) };
    compute.parallel(scoreRows, work, members.length, rowsPerBlock(space, members.length));
    members.forEach((row, i) => (scores[row] = work.scores[i]));
  });
  return scores;
}

/** Over the rows that are in a cluster. NaN if there are fewer than two clusters. */
export function meanSilhouette(space: Space, labels: Int32Array, compute: Compute): number {
  return mean(silhouettes(space, labels, compute).filter((score) => !Number.isNaN(score)));
}

/** The space's rows are sorted by cluster, and cluster i ends at `ends[i]`. */
const scoreRows = defineTask(
  'silhouette.rows',
  ({ space, ends, scores }: { space: Space; ends: Ints; scores: Floats }, { start, end }, compute) => {
    const distances = compute.floats(scores.length);
    const sums = compute.floats(ends.length);
    for (let row = start; row < end; row++) {
      measureFrom(space, row, { start: 0, end: scores.length }, distances, compute);
      compute.kernels.sumRuns(distances, ends, ends.length, sums);
      let within = NaN;
      let nearestOther = Infinity;
      for (let cluster = 0, first = 0; cluster < ends.length; first = ends[cluster++]) {
        const size = ends[cluster] - first;
        if (row >= first && row < ends[cluster]) within = size > 1 ? sums[cluster] / (size - 1) : NaN;
        else nearestOther = Math.min(nearestOther, sums[cluster] / size);
      }
      scores[row] = (nearestOther - within) / Math.max(nearestOther, within) || 0;
    }
  },
);
