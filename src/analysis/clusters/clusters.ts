import { t } from '@vscode/l10n';
import { gradeClusters } from '../../cluster/auto/grade';
import type { Clustering, ClusteringInput, ClusteringMethod } from '../../cluster/method';
import { networkPlot } from '../../cluster/relation/plot';
import type { Compute } from '../../compute/compute';
import { Measure } from '../../compute/kernels/layout';
import { countKeys, groupByKey, indices, membersOf } from '../../core/arrays';
import type { Notice } from '../../core/notice';
import type { ParameterValues } from '../../core/parameters';
import { groupCount, mean } from '../../core/statistics';
import { formatCount } from '../../core/wording';
import { agreement } from '../../evaluate/agreement';
import { calinskiHarabasz, daviesBouldin, findCentroids } from '../../evaluate/centroids';
import { pairSample } from '../../evaluate/samples';
import { silhouettes } from '../../evaluate/silhouette';
import type { Described } from '../../explain/group-sample';
import { relation } from '../../space/distances/relation';
import { type Space, subspace } from '../../space/space';
import type { Table } from '../../table/table';
import { plotInTable, profileClusters } from './profiles';
import { orNull } from './criteria';
import type { ClusteringResult } from '../results';
import type { Measured } from '../stages';

export interface FittedClusters extends Clustering {
  method: ClusteringMethod;
  parameters: ParameterValues;
  /** For each row of the space: its cluster from 0, largest first, or -1 for noise. */
  labels: Int32Array;
  sizes: number[];
  notices: Notice[];
}

/** Silhouettes measure every pair, so beyond this many rows they are taken on a sample. */
const SILHOUETTE_ROWS = 5000;

/** Numbers the clusters by size, and those of one size by their first row. */
export function numberClusters(
  method: ClusteringMethod,
  settings: object,
  { labels, chosen, notices = [], ...rest }: Clustering,
): FittedClusters {
  const counts = countKeys(labels, groupCount(labels));
  const firstRows = new Int32Array(counts.length);
  for (let row = labels.length - 1; row >= 0; row--) if (labels[row] >= 0) firstRows[labels[row]] = row;
  const bySize = indices(counts.length)
    .filter((cluster) => counts[cluster] > 0)
    .sort((a, b) => counts[b] - counts[a] || firstRows[a] - firstRows[b]);
  const numbers = new Int32Array(counts.length);
  bySize.forEach((cluster, number) => (numbers[cluster] = number));
  return {
    ...rest,
    method,
    parameters: { ...settings, ...chosen },
    labels: labels.map((label) => (label < 0 ? -1 : numbers[label])),
    sizes: Array.from(bySize, (cluster) => counts[cluster]),
    notices,
  };
}

export function assessClusters(
  table: Table,
  measured: Measured,
  described: Described,
  fitted: FittedClusters,
  input: ClusteringInput,
  compute: Compute,
): ClusteringResult {
  const { space, prepared, distance } = measured;
  const { method, parameters, labels, sizes, noiseName, verdict } = fitted;
  const plot = fitted.plot ?? (distance === relation ? networkPlot(prepared, compute) : undefined);
  const notices = [...measured.notices.filter(({ code }) => code === 'capped'), ...fitted.notices];
  if (method.needs === 'coordinates' && space.measure > Measure.HalfSquared) {
    const message = t(
      '{0} groups rows by their values, not by the chosen distance. {1} distance is used only to judge the result.',
      method.title,
      distance.title,
    );
    notices.push({ code: 'euclidean-only', message });
  }

  const { byCluster, sampledRows } = compute.phase(0, 0.4, () =>
    clusterSilhouettes(space, labels, sizes.length, compute),
  );
  if (sampledRows < space.rowCount && sizes.length > 1) {
    notices.push({
      code: 'silhouette-sample',
      message: t('Silhouettes are measured on a sample of {0} rows.', formatCount(sampledRows)),
    });
  }
  const profiled = compute.phase(0.4, 0.6, () => profileClusters(table, space, described, fitted, compute));
  notices.push(...profiled.notices);

  const structure = verdict?.structure ?? compute.phase(0.6, 1, () => gradeClusters(input, labels, compute));
  if (structure === 'none' && sizes.length > 1) {
    const message = t('This table shows no clear clusters, so these are segments: cuts through a continuum.');
    notices.push({ code: 'segments', message });
  }

  return {
    method: method.id,
    parameters,
    k: sizes.length,
    structure,
    verdict,
    plot: plot && plotInTable(plot, table, prepared.rows),
    noiseName,
    clusters: sizes.map((size, cluster) => ({
      size,
      silhouette: orNull(mean(byCluster[cluster])),
      ...profiled.profiles[cluster],
    })),
    noise: sizes.reduce((rest, size) => rest - size, space.rowCount),
    quality: {
      silhouette: orNull(mean(byCluster.flatMap((scores) => [...scores]))),
      ...centroidIndices(space, labels, compute),
    },
    agreement: labelAgreement(table, prepared.rows, labels),
    notices,
  };
}

/** Each cluster's silhouettes on one sample. There are none where they are undefined. */
export function clusterSilhouettes(
  space: Space,
  labels: Int32Array,
  count: number,
  compute: Compute,
): { byCluster: Float64Array[]; sampledRows: number } {
  const sample = pairSample(space, SILHOUETTE_ROWS);
  const sampleLabels = sample.map((row) => labels[row]);
  const scores = compute.scratch(() => silhouettes(subspace(space, sample, compute), sampleLabels, compute));
  const groups = groupByKey(sampleLabels, count);
  const byCluster = Array.from({ length: count }, (_, cluster) =>
    Float64Array.from(membersOf(groups, cluster), (row) => scores[row]).filter(
      (score) => !Number.isNaN(score),
    ),
  );
  return { byCluster, sampledRows: sample.length };
}

export function centroidIndices(
  { coordinates }: Space,
  labels: Int32Array,
  compute: Compute,
): Omit<ClusteringResult['quality'], 'silhouette'> {
  const centroids = findCentroids(coordinates, labels, compute);
  return {
    calinskiHarabasz: orNull(calinskiHarabasz(centroids)),
    daviesBouldin: orNull(daviesBouldin(centroids, compute)),
  };
}

/** With the label column, if there is one. `rows` are the table's, and noise counts as one more cluster. */
export function labelAgreement(
  table: Table,
  rows: Int32Array,
  labels: Int32Array,
): ClusteringResult['agreement'] {
  const known = table.columns.find((column) => column.role === 'label');
  if (!known || !('codes' in known)) return undefined;
  const classes = rows.map((row) => known.codes[row]);
  const clusters = labels.map((label) => label + 1);
  return { column: known.name, ...agreement(clusters, classes) };
}
