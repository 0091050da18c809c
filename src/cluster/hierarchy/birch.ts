import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { countKeys, indicesWhere } from '../../core/arrays';
import type { Notice } from '../../core/notice';
import { formatCount } from '../../core/wording';
import { denseCopyOf } from '../../space/footprint';
import { indicatorNames, type Points, selectPoints } from '../../space/points';
import { euclideanSpace } from '../../space/space';
import { defineClustering, tooManyRows } from '../method';
import { type CondenseOptions, condenseRows, FEWEST_IN_A_RUN, nearestMeans } from './condense';
import { clusterByCut, cutParameters, treeFootprint } from './cut';
import { type Dendrogram, dendrogramFromGroups } from './dendrogram';
import { linkByMeans } from './link-means';

const USUAL_SUBCLUSTERS = 2000;
const MOST_SUBCLUSTERS = 50_000;
/** Rows times subclusters times columns: about a minute, if the search can pass over none. */
const MOST_WORK = 5e11;

export const birch = defineClustering({
  id: 'birch',
  title: t('BIRCH'),
  family: t('Hierarchical'),
  summary: t(
    'A tree of round groups for very large tables. It sums the rows up in one pass, and joins the summaries.',
  ),
  source: 'Zhang, Ramakrishnan and Livny 1996',
  needs: 'coordinates',
  cost: { time: 'n d', memory: 'n' },
  parameters: {
    ...cutParameters,
    subclusters: {
      type: 'integer',
      title: t('Subclusters'),
      summary: t('The most summaries to keep. By default 2,000, or four for each cluster if that is more.'),
      min: 2,
      max: MOST_SUBCLUSTERS,
    },
    radius: {
      type: 'number',
      title: t('Radius'),
      summary: t(
        'How wide a subcluster may be at first; by default 0. It grows whenever there are too many.',
      ),
      min: 0,
    },
    branching: {
      type: 'integer',
      title: t('Branching'),
      summary: t('The most entries in a node of the tree of summaries.'),
      min: 3,
      max: 200,
      default: 50,
    },
  },
  objection({ rowCount, coordinates }, { k, subclusters = roomFor(k) }) {
    const rowCost = Math.min(subclusters, rowCount) * (indicatorNames(coordinates).length + 4);
    return tooManyRows('BIRCH', rowCount, MOST_WORK / rowCost, t('k-means'));
  },
  footprint({ space, distinct }, { k, subclusters = roomFor(k), radius }) {
    // The search for each row's nearest summary copies them twice. A radius may leave few of them.
    const means = denseCopyOf(space.coordinates, radius ? 0 : Math.min(distinct, subclusters));
    return [
      treeFootprint(space),
      { ...means, count: 3 * means.count },
      denseCopyOf(space.coordinates, radius ? 0 : FEWEST_IN_A_RUN),
    ];
  },
  run(input, { k, threshold, subclusters = roomFor(k), radius = 0, branching }, compute) {
    const options = { subclusters, radius, branching };
    const build = (): SummaryTree =>
      input.cached(['birch', options], () => linkSummaries(input.space.coordinates, options, compute));
    let tree!: SummaryTree;
    const {
      chosen,
      notices = [],
      ...cut
    } = clusterByCut(input, { k, threshold }, () => (tree = build()), compute);
    return {
      ...cut,
      chosen: { ...chosen, subclusters, radius: tree.radius },
      notices: tree.radius > 0 ? [...notices, summarized(tree)] : notices,
    };
  },
});

type SummaryTree = Dendrogram & { radius: number };

function roomFor(k = 1): number {
  return Math.min(MOST_SUBCLUSTERS, Math.max(USUAL_SUBCLUSTERS, 4 * k));
}

/** Condenses the rows, gives each to its nearest subcluster, and joins those by Ward's linkage, weighted by size. */
function linkSummaries(points: Points, options: CondenseOptions, compute: Compute): SummaryTree {
  return compute.scratch(() => {
    const { means, radius } = compute.phase(0, 0.4, () => condenseRows(points, options, compute));
    const nearest = compute.phase(0.4, 0.9, () => nearestMeans(points, means, compute));
    const counts = countKeys(nearest, means.rowCount);
    const used = indicesWhere(means.rowCount, (subcluster) => counts[subcluster] > 0);
    const space = euclideanSpace(selectPoints(means, used, compute), compute);
    const weights = compute.floats(used.map((subcluster) => counts[subcluster]));
    const {
      from,
      to,
      weights: heights,
    } = compute.phase(0.9, 1, () => linkByMeans(space, weights, true, compute));
    const edges = { from: from.map((i) => used[i]), to: to.map((i) => used[i]), weights: heights };
    return { ...dendrogramFromGroups(edges, nearest), radius };
  });
}

function summarized({ rowCount, groupCount = rowCount }: Dendrogram): Notice {
  const message = t(
    'The {0} rows were summed up as {1} subclusters, and the tree joins those.',
    formatCount(rowCount),
    formatCount(groupCount),
  );
  return { code: 'summarized', message };
}
