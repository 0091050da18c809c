import { t } from '@vscode/l10n';
import type { Neighbors } from '../../space/neighbors/neighbors';
import { defineOutlierMethod, neighborsFootprint, neighborsOf, neighborsParameter } from '../method';
import { refuseSlowSearch } from './limit';
import { sparseTailThreshold } from './sparse-tail';

const title = t('Local outlier factor');

export const lof = defineOutlierMethod({
  id: 'lof',
  title,
  family: t('Neighbours'),
  summary: t('Rows in thinner company than their neighbours are. 1 is ordinary.'),
  source: 'Breunig, Kriegel, Ng and Sander 2000',
  needs: 'distance',
  cost: { time: 'n log n in a few columns, up to n² d in many', memory: 'n k' },
  parameters: { neighbors: { ...neighborsParameter, default: 20 } },
  leastOdd: 1.5,
  threshold: (scores) => sparseTailThreshold(scores, 4),
  footprint: (input, { neighbors }) => [
    ...neighborsFootprint(input, neighbors),
    { count: input.space.rowCount, plain: 16 },
  ],
  run(input, { neighbors }, compute) {
    refuseSlowSearch(title, input.space, neighbors, compute);
    const found = neighborsOf(input, neighbors, compute);
    return { scores: localOutlierFactors(found), chosen: { neighbors: found.count } };
  },
});

/**
 * The published factor is infinite beside a heap of copies, whose k-th neighbour is at distance 0. Here a row's
 * k-distance is never less than its distance to the nearest different row, which changes nothing elsewhere.
 */
function localOutlierFactors({ count, rows, distances, nearestDifferent }: Neighbors): Float64Array {
  const kDistances = nearestDifferent.map((least, row) => Math.max(least, distances[(row + 1) * count - 1]));
  const densities = kDistances.map((_, row) => {
    let reach = 0;
    for (let at = row * count; at < (row + 1) * count; at++)
      reach += Math.max(distances[at], kDistances[rows[at]]);
    return count / reach;
  });
  return densities.map((density, row) => {
    let around = 0;
    for (let at = row * count; at < (row + 1) * count; at++) {
      // Without a shared column, Gower's distance can be 0 between different rows too.
      around += Number.isFinite(densities[rows[at]]) ? densities[rows[at]] : density;
    }
    return Number.isFinite(density) ? around / count / density : 1;
  });
}
