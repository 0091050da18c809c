import { t } from '@vscode/l10n';
import { countKeys } from '../../core/arrays';
import { extent } from '../../core/statistics';
import { defineOutlierMethod } from '../method';
import { boundedThreshold } from './bounded-threshold';
import { columnSumFootprint, defineColumnSum, equalBins } from './columns';

/** Added to every density, as PyOD does. */
const SMOOTHING = 0.1;
/** A category's levels are bins that together span as much as an evenly spread standardised number. */
const CATEGORY_SPAN = Math.sqrt(12);

export const hbos = defineOutlierMethod({
  id: 'hbos',
  title: t('Histograms (HBOS)'),
  family: t('Statistical'),
  summary: t("Rows in the low bars of many columns' histograms. Quick, but blind to odd combinations."),
  source: 'Goldstein and Dengel 2012',
  needs: 'coordinates',
  cost: { time: 'n d', memory: 'n' },
  parameters: {
    bins: {
      type: 'integer',
      title: t('Bins'),
      summary: t('How many bars of equal width each column is cut into.'),
      min: 2,
      max: 1000,
      default: 10,
    },
  },
  threshold: boundedThreshold,
  footprint: columnSumFootprint,
  run: ({ space }, { bins }, compute) => ({ scores: sumOfBars(space.coordinates, bins, compute) }),
});

const sumOfBars = defineColumnSum<number>('hbos.columns', {
  numbers: barScores,
  level: (share, levelCount) => densityScore((share * levelCount) / CATEGORY_SPAN),
});

function barScores(values: Float64Array, binCount: number): Float64Array {
  const [least, greatest] = extent(values);
  if (least === greatest) return values.fill(0);
  const width = (greatest - least) / binCount;
  const bins = equalBins(values, binCount);
  const scores = Array.from(countKeys(bins, binCount), (count) =>
    densityScore(count / values.length / width),
  );
  for (let row = 0; row < values.length; row++) values[row] = scores[bins[row]];
  return values;
}

function densityScore(density: number): number {
  return -Math.log2(density + SMOOTHING);
}
