import { t } from '@vscode/l10n';
import { copyOf } from '../../space/footprint';
import { pairCost } from '../../space/space';
import { defineClustering, tooManyRows } from '../method';
import { clusterByCut, cutParameters, treeFootprint } from './cut';
import type { Dendrogram } from './dendrogram';
import { divideRows } from './divide';

/** The squared rows times the cost of a pair: about a minute. */
const MOST_WORK = 5e10;
/** The sums that each distance goes into, in the units of `pairCost`. */
const BOOKKEEPING = 8;

export const diana = defineClustering({
  id: 'diana',
  title: t('DIANA (divisive)'),
  family: t('Hierarchical'),
  summary: t('Splits the widest group step by step, into a tree that shows the main divisions best.'),
  source: 'Macnaughton-Smith et al. 1964; Kaufman and Rousseeuw 1990',
  needs: 'distance',
  cost: { time: 'n² d', memory: 'n d' },
  parameters: cutParameters,
  objection: (space) =>
    tooManyRows('DIANA', space.rowCount, Math.sqrt(MOST_WORK / (pairCost(space) + BOOKKEEPING)), 'BIRCH'),
  footprint: ({ space }) => [
    treeFootprint(space),
    copyOf(space.points),
    { count: space.rowCount, shared: 20 },
  ],
  run(input, cut, compute) {
    const tree = (): Dendrogram => input.cached(['diana'], () => divideRows(input.space, compute));
    return clusterByCut(input, cut, tree, compute);
  },
});
