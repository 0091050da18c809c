import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { countBelow } from '../../core/arrays';
import { defineOutlierMethod } from '../method';
import { boundedThreshold } from './bounded-threshold';
import { defineColumnSum } from './columns';

export const ecod = defineOutlierMethod({
  id: 'ecod',
  title: t('ECOD'),
  family: t('Statistical'),
  summary: t(
    'Rows in the tails of many columns. It goes by rank, so how far out a value lies does not count.',
  ),
  source: 'Li, Zhao, Hu, Botta, Ionescu and Chen 2022',
  needs: 'coordinates',
  cost: { time: 'd n log n', memory: 'n' },
  parameters: {},
  threshold: boundedThreshold,
  run: ({ space }, _, compute) => ({ scores: sumOfTails(space.coordinates, undefined, compute) }),
});

const sumOfTails = defineColumnSum<undefined>('ecod.columns', {
  numbers: (values, _, compute) => tailScores(values, compute),
  level: (share) => -Math.log(share),
});

/** Minus the logarithm of the share of rows at or beyond each value, on the side that has fewer. */
function tailScores(values: Float64Array, compute: Compute): Float64Array {
  const { length } = values;
  const sorted = values.slice().sort();
  const scoreFrom = new Float64Array(length);
  for (let first = 0, end = 1; first < length; first = end++) {
    while (end < length && sorted[end] === sorted[first]) end++;
    scoreFrom[first] = Math.log(length / Math.min(end, length - first));
  }
  for (let row = 0; row < length; row++) {
    if (row % 65_536 === 0) compute.checkpoint();
    values[row] = scoreFrom[countBelow(sorted, values[row])];
  }
  return values;
}
