// What every method that builds a tree does with it.
import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import type { Notice } from '../../core/notice';
import { sampleIndices, seededRandom } from '../../core/random';
import { formatCount } from '../../core/wording';
import type { Holding } from '../../space/footprint';
import { type Space, subspace } from '../../space/space';
import { bestTriedCount, SAMPLE_ROWS, tryClusterCounts } from '../choose-k';
import {
  clusterCountParameter,
  type Clustering,
  type ClusteringInput,
  possibleClusterCount,
} from '../method';
import type { Dendrogram } from './dendrogram';
import { plotDendrogram } from './plot';

export const cutParameters = {
  k: clusterCountParameter,
  threshold: {
    type: 'number',
    title: t('Threshold'),
    summary: t('Rows join at distances up to this one. Give it in place of a number of clusters.'),
    min: 0,
  },
} as const;

/** Cuts by `k`, by `threshold`, or else where the silhouette is best. The tree is asked for once they are checked. */
export function clusterByCut(
  input: ClusteringInput,
  { k: asked, threshold }: { k?: number; threshold?: number },
  buildTree: () => Dendrogram,
  compute: Compute,
): Clustering {
  if (asked !== undefined && threshold !== undefined) {
    throw new InputError('parameter', t('A tree is cut by k or by threshold, not by both. Leave one out.'));
  }
  const possible = asked === undefined ? undefined : possibleClusterCount(input.space, asked, compute);
  const tree = compute.phase(0, 0.9, buildTree);
  if (threshold !== undefined) {
    return { labels: cutTree(tree, clusterCountAt(tree, threshold)), plot: plotDendrogram(tree, threshold) };
  }
  const wanted = possible?.k ?? compute.phase(0.9, 1, () => bestClusterCount(input, tree, compute));
  const k = Math.min(wanted, tree.groupCount ?? wanted);
  const notices = k < wanted ? [tooFewBranches(k, asked ?? wanted)] : possible?.notices;
  const plot = plotDendrogram(tree, heightOfCut(tree, k));
  return { labels: cutTree(tree, k), chosen: { k }, plot, notices };
}

function tooFewBranches(k: number, asked: number): Notice {
  const message = t(
    'The tree has only {0} branches, so there are {0} clusters, not {1}.',
    formatCount(k),
    formatCount(asked),
  );
  return { code: 'fewer-clusters', message };
}

/** Each row's cluster once the last k - 1 merges are undone: exactly k clusters, whatever the heights. */
export function cutTree({ rowCount, left, right }: Dendrogram, k: number): Int32Array {
  const labels = new Int32Array(2 * rowCount - k).fill(-1);
  for (let node = labels.length - 1, next = 0; node >= 0; node--) {
    if (labels[node] < 0) labels[node] = next++;
    if (node >= rowCount) labels[left[node - rowCount]] = labels[right[node - rowCount]] = labels[node];
  }
  return labels.slice(0, rowCount);
}

/** A low merge that comes after a higher one contains a higher one, so it doesn't count either. */
function clusterCountAt({ rowCount, heights }: Dendrogram, threshold: number): number {
  const firstAbove = heights.findIndex((height) => height > threshold);
  return firstAbove < 0 ? 1 : rowCount - firstAbove;
}

/** A threshold that gives k clusters. Ties and inversions can leave none. */
function heightOfCut({ rowCount, heights }: Dendrogram, k: number): number | null {
  const below = heights.subarray(0, rowCount - k).reduce((highest, height) => Math.max(highest, height), 0);
  if (k === 1) return below;
  const middle = (below + heights[rowCount - k]) / 2;
  return middle < heights[rowCount - k] ? middle : null;
}

/** The sample has a row from each of this many top branches, or it could miss a small cluster. */
const BRANCHES_SAMPLED = 40;

function bestClusterCount({ space, seed }: ClusteringInput, tree: Dendrogram, compute: Compute): number {
  const branchRows: number[] = [];
  cutTree(tree, Math.min(BRANCHES_SAMPLED, tree.rowCount)).forEach(
    (branch, row) => (branchRows[branch] = row),
  );
  const rows = Int32Array.from(
    new Set([...sampleIndices(seededRandom(seed), space.rowCount, SAMPLE_ROWS), ...branchRows]),
  );
  const most = Math.min(rows.length - 1, tree.groupCount ?? Infinity);
  const tried = compute.scratch(() =>
    tryClusterCounts(subspace(space, rows, compute), { most }, compute, (_, k) => {
      const labels = cutTree(tree, k);
      return rows.map((row) => labels[row]);
    }),
  );
  return bestTriedCount(tried);
}

/** The merges, the edges that they come from, and a cut. */
export function treeFootprint({ rowCount }: Space): Holding {
  return { count: rowCount, plain: 48 };
}
