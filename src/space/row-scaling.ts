import { t } from '@vscode/l10n';
import { InputError } from '../core/errors';
import { sharedArray } from '../table/shared-array';
import type { FeatureColumn, NumberColumn } from '../table/table';

/** Gives each row mean 0 and standard deviation 1 across its numeric columns. A flat row becomes all 0. */
export function standardizeRows(columns: FeatureColumn[], rowCount: number): FeatureColumn[] {
  const numeric = columns.filter((column): column is NumberColumn => column.type === 'numeric');
  if (numeric.length < 2) {
    throw new InputError('scale-rows', t('Scaling by row needs at least two numeric columns.'));
  }

  // Welford's running mean, which leaves a flat row with no spread at all rather than rounding noise.
  const [counts, means, squares] = [0, 1, 2].map(() => new Float64Array(rowCount));
  for (const { values } of numeric) {
    for (let row = 0; row < rowCount; row++) {
      if (Number.isNaN(values[row])) continue;
      const step = values[row] - means[row];
      means[row] += step / ++counts[row];
      squares[row] += step * (values[row] - means[row]);
    }
  }
  const spreads = squares.map((total, row) => Math.sqrt(total / counts[row]) || 1);

  const cells = sharedArray(Float64Array, rowCount * numeric.length);
  let used = 0;
  return columns.map((column) => {
    if (column.type !== 'numeric') return column;
    const values = cells.subarray(used, (used += rowCount));
    for (let row = 0; row < rowCount; row++) values[row] = (column.values[row] - means[row]) / spreads[row];
    return { ...column, values };
  });
}
