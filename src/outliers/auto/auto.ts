import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import type { Notice } from '../../core/notice';
import { formatCount } from '../../core/wording';
import { countGaps, type Features } from '../../space/features';
import { defineOutlierMethod } from '../method';
import { tailThreshold } from '../threshold';
import { blend, wildBar } from './blend';
import { expectationsOf, FEWEST_REFERENCES } from './expectations';
import { partsOf } from './parts';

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
  footprint: ({ space: { rowCount }, features }) => [
    { count: rowCount, shared: 36, plain: 16 },
    // The references' cells, their misses and a float32 copy.
    { count: Math.min(rowCount, FEWEST_REFERENCES), shared: 20 * features.columns.length },
  ],
  run(input, _, compute) {
    const { space, isDistanceChosen } = input;
    const model = compute.phase(0, 0.15, () => expectationsOf(input, compute));
    const parts = compute.phase(0.15, 1, () => partsOf(input, model, compute));
    const scores = blend(parts, isDistanceChosen ? 0 : model.standards.misses.leeway, compute);
    if (model.coding.hasGaps) discountGaps(scores, input.features);
    compute.checkpoint();
    liftWildCells(scores, parts.oddestCell, compute);
    compute.checkpoint();
    const notices: Notice[] = [];
    if (model.references.length < space.rowCount / 2) {
      const message = t(
        'Each row was compared with a sample of {0} rows.',
        formatCount(model.references.length),
      );
      notices.push({ code: 'outlier-sample', message });
    }
    if (model.coding.hasGaps) {
      notices.push({
        code: 'outlier-gaps',
        message: t('A missing cell is never a reason for a row to be odd.'),
      });
    }
    return { scores, notices };
  },
});

/** A distance over a few known cells is weak evidence, so a row's score shrinks with the share of cells that it has. */
function discountGaps(scores: Float64Array, { columns, rows }: Features): void {
  const gaps = countGaps(columns);
  for (let row = 0; row < scores.length; row++) scores[row] *= 1 - gaps[rows[row]] / columns.length;
}

/** Among many columns the blend dilutes one wild cell, so such a row is raised to just above the threshold. */
function liftWildCells(scores: Float64Array, oddestCell: Float64Array, compute: Compute): void {
  const wild = wildBar(oddestCell);
  compute.checkpoint();
  const floor = Math.max(LEAST_ODD, tailThreshold(scores)) + 1;
  for (let row = 0; row < scores.length; row++)
    if (oddestCell[row] > wild) scores[row] = Math.max(scores[row], floor + Math.log(oddestCell[row] / wild));
}
