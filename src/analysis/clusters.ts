import { t } from '@vscode/l10n';
import { gradeClusters } from '../cluster/auto/grade';
import type { Clustering, ClusteringInput, ClusteringMethod } from '../cluster/method';
import type { Compute } from '../compute/compute';
import { Measure } from '../compute/kernels/layout';
import { countKeys, groupByKey, indices, membersOf } from '../core/arrays';
import type { Notice } from '../core/notice';
import type { ParameterValues } from '../core/parameters';
import { sampleIndices, seededRandom } from '../core/random';
import { extent, mean } from '../core/statistics';
import { formatCount } from '../core/wording';
import { agreement } from '../evaluate/agreement';
import { silhouettes } from '../evaluate/silhouette';
import { subspace } from '../space/space';
import type { Table } from '../table/table';
import type { ClusteringResult } from './results';
import type { Measured } from './stages';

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
  const counts = countKeys(labels, extent(labels)[1] + 1);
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
  fitted: FittedClusters,
  input: ClusteringInput,
  compute: Compute,
): ClusteringResult {
  const { space, prepared, distance } = measured;
  const { method, parameters, labels, sizes, noiseName, plot, verdict } = fitted;
  const notices = [...measured.notices.filter(({ code }) => code === 'capped'), ...fitted.notices];
  if (method.needs === 'coordinates' && space.measure > Measure.HalfSquared) {
    const message = t(
      '{0} works with means, so it groups by Euclidean distance. {1} distance is used to judge the result.',
      method.title,
      distance.title,
    );
    notices.push({ code: 'euclidean-only', message });
  }

  const sample = sampleIndices(seededRandom(0), space.rowCount, SILHOUETTE_ROWS);
  const sampleLabels = sample.map((row) => labels[row]);
  const scores = compute.scratch(() => silhouettes(subspace(space, sample, compute), sampleLabels, compute));
  if (sample.length < space.rowCount && sizes.length > 1) {
    notices.push({
      code: 'silhouette-sample',
      message: t('Silhouettes are measured on a sample of {0} rows.', formatCount(sample.length)),
    });
  }
  const byCluster = groupByKey(sampleLabels, sizes.length);
  const meanScore = (rows: Int32Array): number | null => {
    const score = mean(Float64Array.from(rows, (row) => scores[row]));
    return Number.isNaN(score) ? null : score;
  };
  const silhouette = meanScore(byCluster.members);

  const structure = verdict?.structure ?? gradeClusters(input, labels, compute);
  if (structure === 'none' && sizes.length > 1) {
    const message = t('This table shows no clear groups, so these are segments: cuts through a continuum.');
    notices.push({ code: 'segments', message });
  }

  const known = table.columns.find((column) => column.role === 'label');
  return {
    method: method.id,
    parameters,
    k: sizes.length,
    structure,
    verdict,
    plot,
    noiseName,
    clusters: sizes.map((size, cluster) => ({ size, silhouette: meanScore(membersOf(byCluster, cluster)) })),
    noise: sizes.reduce((rest, size) => rest - size, space.rowCount),
    quality: { silhouette },
    agreement:
      known && 'codes' in known
        ? {
            column: known.name,
            ...agreement(
              labels.map((label) => label + 1),
              prepared.rows.map((row) => known.codes[row]),
            ),
          }
        : undefined,
    notices,
  };
}
