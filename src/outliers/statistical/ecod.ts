import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { countBelow, groupByKey, membersOf } from '../../core/arrays';
import { defineOutlierMethod } from '../method';
import { boundedThreshold } from './bounded-threshold';
import { columnSumFootprint, defineColumnSum, equalBins } from './columns';

/** A column's range is ranked a slice at a time, which keeps the sorting and searching in the cache. */
const ROWS_PER_SLICE = 64;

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
  footprint: columnSumFootprint,
  run: ({ space }, _, compute) => ({ scores: sumOfTails(space.coordinates, undefined, compute) }),
});

const sumOfTails = defineColumnSum<undefined>('ecod.columns', {
  numbers: (values, _, compute) => tailScores(values, compute),
  level: (share) => -Math.log(share),
});

/** Minus the logarithm of the share of rows at or beyond each value, on the side that has fewer. */
function tailScores(values: Float64Array, compute: Compute): Float64Array {
  const { length } = values;
  const sliceCount = Math.ceil(length / ROWS_PER_SLICE);
  const slices = groupByKey(equalBins(values, sliceCount), sliceCount);
  for (let slice = 0; slice < sliceCount; slice++) {
    compute.checkpoint();
    const rows = membersOf(slices, slice);
    const own = new Float64Array(rows.length);
    for (let i = 0; i < rows.length; i++) own[i] = values[rows[i]];
    const sorted = own.slice().sort();
    const before = slices.starts[slice];
    const scoreFrom = new Float64Array(rows.length);
    for (let first = 0, end = 1; first < rows.length; first = end++) {
      while (end < rows.length && sorted[end] === sorted[first]) end++;
      scoreFrom[first] = Math.log(length / Math.min(before + end, length - before - first));
    }
    for (let i = 0; i < rows.length; i++) {
      if (i % 65_536 === 65_535) compute.checkpoint();
      values[rows[i]] = scoreFrom[countBelow(sorted, own[i])];
    }
  }
  return values;
}
