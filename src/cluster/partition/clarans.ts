import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { indices } from '../../core/arrays';
import { mostRows } from '../../core/method';
import { seededRandom, shuffle, taskSeed } from '../../core/random';
import { distinctPoints } from '../../space/duplicates';
import { pairCost, type Space } from '../../space/space';
import { clusterCountParameter, defineClustering, restartsParameter, tooManyRows } from '../method';
import { settleClusterCount, USUAL_CLUSTER_COUNT } from './cluster-count';
import { assignToMedoids, clusterLabels, type Medoids, totalDistance } from './medoids';
import { swapsFootprint, swapsWork, swapWhileHelpful } from './swap-search';

/** Slots measured in all: about a minute on one core. */
const MAX_WORK = 1e11;
/** A search judges about this many times `maxNeighbors` rows before it ends. */
const STREAKS = 6;

export const clarans = defineClustering({
  id: 'clarans',
  title: t('CLARANS'),
  family: t('Partitioning'),
  summary: t(
    'Groups around real rows, found by trying swaps at random. Nearly as tight as PAM, and quicker.',
  ),
  source: 'Ng and Han 2002; Schubert and Rousseeuw 2021',
  needs: 'distance',
  cost: { time: 'n² d', memory: 'n d' },
  parameters: {
    k: clusterCountParameter,
    restarts: { ...restartsParameter, default: 2 },
    maxNeighbors: {
      type: 'integer',
      title: t('Tries'),
      summary: t(
        'A search ends when this many rows on end would improve no medoid. By default 1.25% of the rows, and at least 250.',
      ),
      min: 1,
    },
  },
  objection(space, { k = USUAL_CLUSTER_COUNT, restarts, maxNeighbors }) {
    if (k > space.rowCount) return undefined;
    const work = (rowCount: number): number =>
      STREAKS * triesFor(rowCount, maxNeighbors) * rowCount * pairCost(space) + swapsWork(space, rowCount, k);
    const most = mostRows((rowCount) => restarts * work(rowCount) <= MAX_WORK);
    return tooManyRows(t('CLARANS'), space.rowCount, most, t('CLARA'));
  },
  footprint: ({ space }) => swapsFootprint(space),
  run({ space, seed }, settings, compute) {
    const { k, notices } = settleClusterCount(
      space,
      settings.k,
      seed,
      compute,
      (sample, count) => fitClarans(sample, count, { restarts: 1 }, seed, compute).labels,
    );
    const best = compute.phase(settings.k ? 0 : 0.5, 1, () => fitClarans(space, k, settings, seed, compute));
    return {
      labels: clusterLabels(best),
      chosen: { k, maxNeighbors: triesFor(space.rowCount, settings.maxNeighbors) },
      notices,
    };
  },
});

function triesFor(rowCount: number, asked: number | undefined): number {
  return Math.min(rowCount, asked ?? Math.max(250, Math.round(0.0125 * rowCount)));
}

/** The best of some searches from random medoids. A row that is drawn is tried in every medoid's place at once. */
export function fitClarans(
  space: Space,
  k: number,
  { restarts, maxNeighbors }: { restarts: number; maxNeighbors?: number },
  seed: number,
  compute: Compute,
): Medoids {
  const { pointOf } = distinctPoints(space.coordinates, compute);
  const search = (restart: number): Medoids => {
    const order = shuffle(seededRandom(taskSeed(seed, restart)), indices(space.rowCount));
    const start = assignToMedoids(space, firstDifferent(order, pointOf, k), compute);
    return swapWhileHelpful(space, start, order, triesFor(space.rowCount, maxNeighbors), compute);
  };
  let best = compute.phase(0, 1 / restarts, () => search(0));
  for (let restart = 1; restart < restarts; restart++) {
    const next = compute.phase(restart / restarts, (restart + 1) / restarts, () => search(restart));
    if (totalDistance(next) < totalDistance(best)) best = next;
  }
  return best;
}

/** Among heaps of copies, the search might never meet the row that would part two medoids which start as one. */
function firstDifferent(order: Int32Array, pointOf: Int32Array, count: number): Int32Array {
  const rows = new Map<number, number>();
  for (let i = 0; i < order.length && rows.size < count; i++) rows.set(pointOf[order[i]], order[i]);
  return Int32Array.from(rows.values());
}
