import { t } from '@vscode/l10n';
import type { Compute } from '../../../compute/compute';
import { countKeys, indicesWhere } from '../../../core/arrays';
import type { Notice } from '../../../core/notice';
import { sampleIndices, seededRandom } from '../../../core/random';
import { formatCount } from '../../../core/wording';
import { copyOf } from '../../../space/footprint';
import { distinctPoints } from '../../../space/duplicates';
import { selectPoints } from '../../../space/points';
import { pairCost, type Space, subspace } from '../../../space/space';
import { distanceMatrix, storedSpace } from '../../../space/stored';
import { bestTriedCount, tryClusterCounts } from '../../choose-k';
import {
  type Clustering,
  clusterCountParameter,
  defineClustering,
  possibleClusterCount,
  tooManyRows,
} from '../../method';
import { labelByNearest } from '../../nearest-labels';
import { agglomerate } from './agglomerate';
import { joinPieces, type Partition } from './join-pieces';
import { labelByNeighbors } from './rock-labels';
import { findNeighborhood, linkNodes } from './rock-links';
import { stopAndWeed } from './rock-weeding';

const SAMPLE_ROWS = 1000;
const SAMPLED_PER_CLUSTER = 20;
const MOST_CLUSTERS = 200;
const MOST_WORK = 1.5e11;
const NEIGHBOR_SHARE = 0.2;
const FEWEST_NEIGHBORS = 8;

export const rock = defineClustering({
  id: 'rock',
  title: t('ROCK'),
  family: t('Hierarchical'),
  summary: t('Joins groups whose rows have many neighbours in common. Made for categories and tick boxes.'),
  source: 'Guha, Rastogi and Shim 1999',
  needs: 'distance',
  cost: { time: 'n d', memory: 'n' },
  parameters: {
    k: { ...clusterCountParameter, max: MOST_CLUSTERS },
    theta: {
      type: 'number',
      title: t('Similarity threshold'),
      summary: t(
        'Rows at least this similar are neighbours, from 0 to 1. By default, up to a fifth of the pairs are.',
      ),
      min: 0,
      max: 1,
    },
    power: {
      type: 'number',
      title: t('Neighbour exponent'),
      summary: t(
        'A row in a cluster of n is expected to have n to this power of neighbours. By default, as in the whole sample.',
      ),
      min: 0.001,
      max: 1,
    },
  },
  objection: (space, { k }) =>
    tooManyRows(t('ROCK'), space.rowCount, MOST_WORK / (sampleSize(k) * pairCost(space)), t('k-means')),
  footprint({ space, distinct }, { k }) {
    const nodes = Math.min(distinct, sampleSize(k));
    return [
      { count: space.rowCount, plain: 8 },
      { count: distinct, shared: 8 },
      copyOf(space.coordinates, sampleSize(k)),
      copyOf(space.points, nodes),
      { count: nodes ** 2, shared: 4, plain: 8 },
    ];
  },
  run({ space, seed }, settings, compute): Clustering {
    const possible = settings.k ? possibleClusterCount(space, settings.k, compute) : undefined;
    const sample = sampleIndices(seededRandom(seed), space.rowCount, sampleSize(possible?.k));
    const copies = distinctPoints(selectPoints(space.coordinates, sample, compute), compute);
    const nodeRows = copies.firstRows.map((i) => sample[i]);
    const nodes = subspace(space, nodeRows, compute);

    const distances = compute.phase(0, 0.1, () => distanceMatrix(nodes, compute));
    const share = neighborShare(nodes.rowCount, possible?.k);
    const neighborhood = findNeighborhood(nodes, distances, { ...settings, share });
    const merges = compute.phase(0.1, 0.3, () =>
      agglomerate(linkNodes(distances, copies, neighborhood, compute), compute),
    );
    const nodeSizes = countKeys(copies.pointOf, nodes.rowCount);
    const cutAt = (k: number): Partition => stopAndWeed(merges, nodeSizes, k);
    const stored = storedSpace(distances, nodes.coordinates, nodes.isMetric, compute);
    const cut = compute.phase(0.3, 0.4, () =>
      possible
        ? joinPieces(nodes, cutAt(possible.k), possible.k, compute)
        : { ...bestPartition(stored, cutAt, compute), notices: [] },
    );

    const voting = indicesWhere(sample.length, (i) => cut.labels[copies.pointOf[i]] >= 0);
    const voters = {
      rows: voting.map((i) => sample[i]),
      labels: voting.map((i) => cut.labels[copies.pointOf[i]]),
      k: cut.k,
    };
    const labels = compute.phase(0.4, 1, () => labelByNeighbors(space, voters, neighborhood, compute));
    return {
      labels,
      chosen: { k: cut.k, theta: neighborhood.theta, power: neighborhood.power },
      notices: [
        ...(possible?.notices ?? []),
        ...cut.notices,
        ...sampleNotices(sample.length, space.rowCount, cut.k < (possible?.k ?? 0)),
      ],
    };
  },
});

function sampleSize(k = 0): number {
  return Math.max(SAMPLE_ROWS, SAMPLED_PER_CLUSTER * k);
}

/** A row's neighbours should fit within its cluster, yet be enough to have some in common. */
function neighborShare(nodeCount: number, k = 1): number {
  return Math.max(Math.min(NEIGHBOR_SHARE, 0.5 / k), Math.min(0.25, FEWEST_NEIGHBORS / nodeCount));
}

/** Weeded rows count with their nearest cluster, or a cut could score well by leaving rows out. */
function bestPartition(nodes: Space, cut: (k: number) => Partition, compute: Compute): Partition {
  const tried = tryClusterCounts(nodes, { most: nodes.rowCount - 1 }, compute, (_, k) => {
    const { labels } = cut(k);
    const known = indicesWhere(labels.length, (node) => labels[node] >= 0);
    return labelByNearest(
      nodes,
      known,
      known.map((node) => labels[node]),
      compute,
    );
  });
  return cut(bestTriedCount(tried));
}

function sampleNotices(sampled: number, rowCount: number, isShort: boolean): Notice[] {
  if (sampled === rowCount) return [];
  const message = isShort
    ? t(
        'A sample of {0} rows was clustered. Too few of them differ to make every cluster.',
        formatCount(sampled),
      )
    : t(
        'A sample of {0} rows was clustered. Every other row joins the cluster where it has most neighbours.',
        formatCount(sampled),
      );
  return [{ code: 'rock-sample', message }];
}
