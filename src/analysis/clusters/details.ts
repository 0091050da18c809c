import { t } from '@vscode/l10n';
import { SAMPLE_ROWS } from '../../cluster/choose-k';
import type { Compute } from '../../compute/compute';
import { groupByKey } from '../../core/arrays';
import { formatCount } from '../../core/wording';
import { distanceBetween, findCentroids } from '../../evaluate/centroids';
import { dbcv } from '../../evaluate/dbcv';
import { betweenClusters, pairwiseCriteria } from '../../evaluate/pairwise';
import { pairSample, sampleGroups } from '../../evaluate/samples';
import { scatterCriteria } from '../../evaluate/scatter';
import { type Space, subspace } from '../../space/space';
import type { ClusterDetails } from './results';
import { clusterSilhouettes, type FittedClusters } from './clusters';
import { listCriteria } from './criteria';
import { gapStatistic, partitionBic, pointsForModels } from './model-criteria';
import type { ClusteringResult } from '../results';

const MOST_IN_TABLES = 30;
const LEAST_SAMPLED = 30;
const PLOTTED_ROWS = 200;

export function detailClusters(
  space: Space,
  { labels, sizes }: FittedClusters,
  quality: ClusteringResult['quality'],
  seed: number,
  compute: Compute,
): ClusterDetails {
  const groups = groupByKey(labels, sizes.length);
  const { means, squaredErrors } = findCentroids(space.coordinates, labels, compute);
  const scatter = compute.phase(0, 0.2, () => scatterCriteria(space.coordinates, groups, compute));
  const { byCluster } = compute.phase(0.2, 0.4, () =>
    clusterSilhouettes(space, labels, sizes.length, compute),
  );

  const rows = pairSample(space, SAMPLE_ROWS);
  const sample = subspace(space, rows, compute);
  const sampleLabels = rows.map((row) => labels[row]);
  const clusters = sampleGroups(groups, rows.length, LEAST_SAMPLED);
  const pairwise = pairwiseCriteria(space, clusters, sizes, compute);
  const tabled = means.slice(0, MOST_IN_TABLES);

  const { points, notices } = compute.phase(0.4, 0.5, () => pointsForModels(sample.coordinates, compute));
  if (rows.length < space.rowCount) {
    const message = t(
      'DBCV, BIC, the gap statistic, the pairwise criteria and the distances between rows of different clusters are measured on a sample of about {0} rows.',
      formatCount(rows.length),
    );
    notices.push({ code: 'criteria-sample', message });
  }
  if (sizes.length > MOST_IN_TABLES) {
    const message = t('Distances between clusters are given for the {0} largest.', MOST_IN_TABLES);
    notices.push({ code: 'between-limited', message });
  }
  return {
    criteria: listCriteria({
      silhouette: quality.silhouette ?? NaN,
      calinskiHarabasz: quality.calinskiHarabasz ?? NaN,
      daviesBouldin: quality.daviesBouldin ?? NaN,
      dbcv: dbcv(sample, sampleLabels, compute),
      bic: compute.phase(0.5, 0.6, () => partitionBic(points, sampleLabels, compute)),
      gap: compute.phase(0.6, 1, () => gapStatistic(points, sampleLabels, seed, compute).gap),
      sumOfSquares: squaredErrors,
      pairwiseSquared: pairwise.squared,
      pairwiseMean: pairwise.mean,
      pairwiseMedian: pairwise.median,
      pairwiseMaximum: pairwise.maximum,
      withinTrace: squaredErrors,
      withinLogDeterminant: scatter.logDeterminant,
      traceRatio: scatter.traceRatio,
    }),
    silhouettes: byCluster.map(forPlot),
    between: {
      ...betweenClusters(space, clusters.slice(0, MOST_IN_TABLES), compute),
      centroid: tabled.map((own) => tabled.map((other) => distanceBetween(own, other))),
    },
    notices,
  };
}

/** Falling, and evenly thinned with both ends kept. */
function forPlot(scores: Float64Array): number[] {
  const sorted = [...scores].sort((a, b) => b - a);
  if (sorted.length <= PLOTTED_ROWS) return sorted;
  const step = (sorted.length - 1) / (PLOTTED_ROWS - 1);
  return Array.from({ length: PLOTTED_ROWS }, (_, i) => sorted[Math.round(i * step)]);
}
