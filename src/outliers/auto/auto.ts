import { t } from '@vscode/l10n';
import type { Notice } from '../../core/notice';
import { mean, quantile, standardDeviation, sum } from '../../core/statistics';
import { formatCount } from '../../core/wording';
import { countGaps, type Features } from '../../space/features';
import { defineOutlierMethod } from '../method';
import { tailThreshold } from '../threshold';
import { wildBar } from './cell-judge';
import { expectationsOf } from './expectations';
import { type Parts, partsOf } from './parts';

const LEAST_ODD = 5.5;

export const autoOutliers = defineOutlierMethod({
  id: 'auto',
  title: t('Auto'),
  family: t('Auto'),
  summary: t(
    'Rows far from the core of the table, rows in thin company, and rows with one cell out of place.',
  ),
  source: 'Kindred',
  needs: 'distance',
  cost: { time: 'n d', memory: 'n d' },
  parameters: {},
  leastOdd: LEAST_ODD,
  run(input, _, compute) {
    const { space, isDistanceChosen } = input;
    const model = compute.phase(0, 0.15, () => expectationsOf(input, compute));
    const parts = compute.phase(0.15, 1, () => partsOf(input, model, compute));
    const scores = blend(parts, isDistanceChosen ? 0 : model.misses.leeway);
    discountGaps(scores, input.features);
    liftWildCells(scores, parts.oddestCell);
    const notices: Notice[] = [];
    if (model.references.length < space.rowCount / 2) {
      const message = t(
        'Each row was compared with a sample of {0} rows.',
        formatCount(model.references.length),
      );
      notices.push({ code: 'outlier-sample', message });
    }
    if (model.cells.slots.some((slot) => slot?.axis.missing)) {
      notices.push({
        code: 'outlier-gaps',
        message: t('A missing cell is never a reason for a row to be odd.'),
      });
    }
    return { scores, notices };
  },
});

/** How much a cell's oddness varies among ordinary rows. */
const CELL_DEVIATION = 0.6;

/** A weighted mean of the parts, in standard deviations above the usual. */
function blend(parts: Parts, leeway: number): Float64Array {
  const coreWeight = coreRelevance(parts);
  const terms = [
    { values: boundedByCompany(parts), weight: coreWeight, leastDeviation: leeway },
    { values: parts.fromCompany, weight: 0.4 * (1 - coreWeight), leastDeviation: leeway },
    { values: parts.oddestCell, weight: 0.15, leastDeviation: CELL_DEVIATION },
    { values: parts.oddestCellLocally, weight: 0.2, leastDeviation: CELL_DEVIATION },
  ];
  const total = sum(terms.map(({ weight }) => weight));
  const scores = new Float64Array(parts.fromCore.length);
  for (const { values, weight, leastDeviation } of terms) {
    const { center, deviation } = usualRange(values);
    // Differences that are slight beside the values themselves are not blown up into scores.
    const factor = weight / total / (Math.max(deviation, center / 10, leastDeviation) || 1);
    for (let row = 0; row < scores.length; row++) scores[row] += factor * (values[row] - center);
  }
  return scores;
}

/**
 * Lying far from the core means little where the rows form fine shapes, or where all have about equally close
 * company: such a row is just at another part of the shape.
 */
function coreRelevance({ graininess, fromCompany }: Parts): number {
  const unevenness = quantile(fromCompany, 0.8) / quantile(fromCompany, 0.5) || 1;
  return (
    Math.min(1, Math.max(0, (graininess - 0.25) / 0.2)) * Math.min(1, Math.max(0.25, 4 * (unevenness - 1)))
  );
}

/** A whole cluster may lie outside the core. Its rows count as remote only up to a multiple of their own looseness. */
function boundedByCompany({ fromCore, fromCompany }: Parts): Float64Array {
  const [usual, usualNearby] = [fromCore, fromCompany].map((values) => quantile(values, 0.5));
  return usualNearby > 0
    ? fromCore.map((far, row) => Math.min(far, 4 * usual * Math.max(1, fromCompany[row] / usualNearby)))
    : fromCore;
}

/** The mean and the deviation with the wildest values cut back, so that those can't mute a part. */
function usualRange(values: Float64Array): { center: number; deviation: number } {
  const [median, high] = [0.5, Math.min(0.9, 1 - 2 / (values.length + 2))].map((share) =>
    quantile(values, share),
  );
  const cap = high > median ? median + 8 * (high - median) : Infinity;
  const tamed = values.map((value) => Math.min(value, cap));
  return { center: mean(tamed), deviation: standardDeviation(tamed) };
}

/** A distance over a few known cells is weak evidence, so a row's score shrinks with the share of cells that it has. */
function discountGaps(scores: Float64Array, { columns, rows }: Features): void {
  const gaps = countGaps(columns);
  for (let row = 0; row < scores.length; row++) scores[row] *= 1 - gaps[rows[row]] / columns.length;
}

/** Among many columns the blend dilutes one wild cell, so such a row is raised to just above the threshold. */
function liftWildCells(scores: Float64Array, oddestCell: Float64Array): void {
  const wild = wildBar(oddestCell);
  const floor = Math.max(LEAST_ODD, tailThreshold(scores)) + 1;
  oddestCell.forEach(
    (odd, row) => odd > wild && (scores[row] = Math.max(scores[row], floor + Math.log(odd / wild))),
  );
}
