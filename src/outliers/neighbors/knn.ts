import { t } from '@vscode/l10n';
import { defineOutlierMethod, neighborsFootprint, neighborsOf, neighborsParameter } from '../method';
import { refuseSlowSearch } from './limit';
import { sparseTailThreshold } from './sparse-tail';

const title = t('Nearest-neighbour distance');

export const knn = defineOutlierMethod({
  id: 'knn',
  title,
  family: t('Neighbours'),
  summary: t('The distance to the k-th nearest row: rows that are far from all but a few others.'),
  source: 'Ramaswamy, Rastogi and Shim 2000',
  needs: 'distance',
  cost: { time: 'n log n in a few columns, up to n² d in many', memory: 'n k' },
  parameters: { neighbors: { ...neighborsParameter, default: 5 } },
  threshold: (scores) => sparseTailThreshold(scores, 2),
  footprint: (input, { neighbors }) => neighborsFootprint(input, neighbors),
  run(input, { neighbors }, compute) {
    const { space } = input;
    refuseSlowSearch(title, space, neighbors, compute);
    const { count, distances } = neighborsOf(input, neighbors, compute);
    const scores = new Float64Array(space.rowCount).map((_, row) => distances[(row + 1) * count - 1]);
    return { scores, chosen: { neighbors: count } };
  },
});
