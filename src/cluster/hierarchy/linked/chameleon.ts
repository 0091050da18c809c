import { t } from '@vscode/l10n';
import { Measure } from '../../../compute/kernels/layout';
import { argMax } from '../../../core/arrays';
import { seededRandom } from '../../../core/random';
import { pairCost, subspace } from '../../../space/space';
import { graphFootprint, sampleNodes } from '../../graph-sample';
import {
  type Clustering,
  clusterCountParameter,
  defineClustering,
  possibleClusterCount,
  tooManyRows,
} from '../../method';
import { labelByNearest } from '../../nearest-labels';
import { agglomerate, type Merge, ownersAfter } from './agglomerate';
import { cutIntoParts, similarityGraph } from './chameleon-parts';
import { relateParts } from './chameleon-scores';
import { joinPieces, partitionOf } from './join-pieces';

const MOST_NODES = 10_000;
const MOST_CLUSTERS = 200;
const USUAL_NEIGHBORS = 10;
/** The most that a part may hold of the rows. */
const PART_SHARE = 0.05;
const MOST_WORK = 1.5e11;
/** The Euclidean search screens most pairs out unmeasured. */
const SCREENING_GAIN = 6;

export const chameleon = defineClustering({
  id: 'chameleon',
  title: t('Chameleon'),
  family: t('Hierarchical'),
  summary: t(
    'Groups of any shape and density: joins small parts that are as closely tied to each other as within.',
  ),
  source: 'Karypis, Han and Kumar 1999',
  needs: 'distance',
  cost: { time: 'n d', memory: 'n' },
  parameters: {
    k: {
      ...clusterCountParameter,
      summary: t('How many clusters to make. By default, the number left when the merges get sharply worse.'),
      max: MOST_CLUSTERS,
    },
    neighbors: {
      type: 'integer',
      title: t('Neighbours'),
      summary: t('How many nearest rows each row is joined to. By default 10, or fewer on a small table.'),
      min: 2,
      max: 100,
    },
    alpha: {
      type: 'number',
      title: t('Weight of closeness'),
      summary: t('Above 1, how near two groups are counts for more than how many edges join them.'),
      min: 0,
      max: 10,
      default: 2,
    },
  },
  objection(space) {
    const pairs = (MOST_WORK * (space.measure <= Measure.HalfSquared ? SCREENING_GAIN : 1)) / pairCost(space);
    const most = Math.max(pairs / MOST_NODES, Math.min(MOST_NODES, Math.sqrt(pairs)));
    return tooManyRows(t('Chameleon'), space.rowCount, most, t('k-means'));
  },
  footprint: ({ space, distinct }) => graphFootprint(space, Math.min(distinct, MOST_NODES)),
  run({ space, seed }, settings, compute): Clustering {
    const possible = settings.k ? possibleClusterCount(space, settings.k, compute) : undefined;
    const random = seededRandom(seed);
    const { rows, notices: sampled } = sampleNodes(space, MOST_NODES, random, compute);
    if (rows.length === 1)
      return { labels: new Int32Array(space.rowCount), chosen: { k: 1 }, notices: possible?.notices };
    const nodes = subspace(space, rows, compute);
    const neighbors = Math.min(
      rows.length - 1,
      settings.neighbors ?? Math.min(USUAL_NEIGHBORS, 1 + Math.ceil(rows.length / 10)),
    );

    const graph = compute.phase(0, 0.2, () => similarityGraph(nodes, neighbors, compute));
    const limits = {
      most: Math.max(PART_SHARE * rows.length, 2 * neighbors),
      fewest: Math.min(rows.length, 2 * (possible?.k ?? 2)),
    };
    const parts = compute.phase(0.2, 0.4, () => cutIntoParts(graph, limits, random, compute));
    const scoring = { alpha: settings.alpha, fewest: Math.max(2, Math.min(neighbors, USUAL_NEIGHBORS) / 2) };
    const merges = compute.phase(0.4, 0.8, () =>
      agglomerate(relateParts(graph, parts, scoring, random, compute), compute),
    );

    const partCount = parts.members.length;
    const k = possible?.k ?? countBeforeDrop(merges, partCount);
    const owners = ownersAfter(merges.slice(0, partCount - k), partCount);
    const pieces = partitionOf(parts.partOf.map((part) => owners[part]));
    const { labels, notices } = compute.phase(0.8, 0.85, () => joinPieces(nodes, pieces, k, compute));
    return {
      labels: compute.phase(0.85, 1, () => labelByNearest(space, rows, labels, compute)),
      chosen: { k, neighbors },
      notices: [...(possible?.notices ?? []), ...notices, ...sampled],
    };
  },
});

/** Scores well below this all mean that two clusters are apart. From 1 up, they all mean that they are one. */
const APART = 0.1;

/** A good merge can follow from a bad one, so only the worst score so far counts. */
function countBeforeDrop(merges: Merge[], partCount: number): number {
  const worst = [1];
  for (let step = 0; step < partCount - 1; step++)
    worst.push(Math.min(worst[step], merges.at(step)?.score ?? 0));
  return partCount - argMax(worst.slice(1).map((score, step) => (worst[step] + APART) / (score + APART)));
}
