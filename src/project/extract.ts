import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import { sum } from '../core/statistics';
import { formatCount } from '../core/wording';
import { type Prepared, scaledPoints } from '../space/distance';
import type { Features } from '../space/features';
import { sharedArray } from '../table/shared-array';
import type { NumberColumn } from '../table/table';
import { componentScores, principalComponents } from './pca';

const FIRST_TRY = 20;
const MOST_COMPONENTS = 200;

/** Replaces the features by the fewest principal components that hold `share` of their variance. */
export function extractComponents(
  prepared: Prepared,
  share: number,
  tableRows: number,
  compute: Compute,
): Features {
  const { rows } = prepared;
  return compute.scratch(() => {
    const points = scaledPoints(prepared, 2, compute);
    const holds = (shares: number[]): boolean => sum(shares) >= share - 1e-9;
    let components = principalComponents(points, FIRST_TRY, compute);
    if (!holds(components.varianceShares)) components = principalComponents(points, MOST_COMPONENTS, compute);
    const { varianceShares, fittedRows } = components;
    const count =
      varianceShares.findIndex((_, i) => holds(varianceShares.slice(0, i + 1))) + 1 ||
      Math.max(1, varianceShares.length);

    const scores = componentScores(points, components, count, compute);
    const columns = Array.from({ length: count }, (_, i): NumberColumn => {
      const values = sharedArray(Float64Array, tableRows).fill(NaN);
      rows.forEach((row, position) => (values[row] = scores.values[position * scores.stride + i]));
      return {
        name: `PC${i + 1}`,
        type: 'numeric',
        role: 'feature',
        reason: '',
        weight: 1,
        field: -1,
        missing: tableRows - rows.length,
        values,
      };
    });
    const message = t(
      '{0} columns were reduced to {1} principal components, found on {2} rows. They hold {3}% of the variance.',
      formatCount(prepared.columns.length),
      count,
      formatCount(fittedRows),
      (100 * sum(varianceShares.slice(0, count))).toFixed(1),
    );
    return {
      rows,
      columns,
      scaling: 'none',
      missing: prepared.missing,
      notices: [...prepared.notices, { code: 'components', message }],
    };
  });
}
