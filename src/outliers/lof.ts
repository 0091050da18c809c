import { t } from '@vscode/l10n';
import { quantile } from '../core/statistics';
import type { NeighborLists } from '../space/neighbors/search';
import { defineOutlierMethod } from './method';

export const lof = defineOutlierMethod({
  id: 'lof',
  title: t('Local outlier factor'),
  family: t('Neighbours'),
  summary: t('Rows in thinner company than their neighbours are. 1 is ordinary.'),
  source: 'Breunig, Kriegel, Ng and Sander 2000',
  needs: 'distance',
  cost: { time: 'n log n in a few columns, up to n² d in many', memory: 'n k' },
  parameters: {
    neighbors: {
      type: 'integer',
      title: t('Neighbours'),
      summary: t('How many nearest rows a row is compared with.'),
      min: 1,
      max: 1000,
      default: 20,
    },
  },
  run({ space, neighbors }, settings) {
    const count = Math.min(settings.neighbors, space.rowCount - 1);
    const found = neighbors(count);
    const scores = localOutlierFactors(found, found.nearestDifferent);
    return { scores, threshold: factorThreshold(scores), chosen: { neighbors: count } };
  },
});

/**
 * The published factor is infinite beside a heap of copies, whose k-th neighbour is at distance 0. Here a row's
 * k-distance is never less than its distance to the nearest different row, which changes nothing elsewhere.
 */
export function localOutlierFactors(
  { count, rows, distances }: NeighborLists,
  nearestDifferent: Float64Array,
): Float64Array {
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

/** Far beyond the upper tail of the factors, and never below 1.5. */
export function factorThreshold(scores: Float64Array): number {
  const [median, high] = [0.5, 0.9].map((share) => quantile(scores, share));
  return Math.max(1.5, high + 3 * (high - median));
}
