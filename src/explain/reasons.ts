import type { Compute } from '../compute/compute';
import { argMax, countKeys } from '../core/arrays';
import { quantile } from '../core/statistics';
import { presentValues } from '../space/axes';
import type { Prepared } from '../space/distance';
import { nearestRows } from '../space/similar';
import { distanceShares, type Space } from '../space/space';
import { displayValue, valueAt } from '../table/cells';
import type { FeatureColumn } from '../table/table';

/** A column's part in making a row odd. Values are in original units, a date as ISO text, null if missing. */
export interface Reason {
  column: string;
  share: number;
  value: number | string | null;
  expected: number | string | null;
}

const NEIGHBORS = 10;
const MOST_REASONS = 5;

/** The columns in which a row differs most from its nearest rows, and what those rows have there. */
export function outlierReasons(
  space: Space,
  { rows, columns }: Prepared,
  row: number,
  compute: Compute,
): Reason[] {
  const neighbors = nearestRows(space, row, NEIGHBORS, compute);
  const shares = new Map<string, number>();
  for (const neighbor of neighbors) {
    for (const [name, share] of distanceShares(space, row, neighbor, compute)) {
      shares.set(name, (shares.get(name) ?? 0) + share / neighbors.length);
    }
  }
  const around = Int32Array.from(neighbors, (neighbor) => rows[neighbor]);
  return columns
    .map((column) => ({ column, share: shares.get(column.name) ?? 0 }))
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_REASONS)
    .map(({ column, share }) => ({
      column: column.name,
      share,
      value: valueAt(column, rows[row]),
      expected: typicalValue(column, around),
    }));
}

function typicalValue(column: FeatureColumn, rows: Int32Array): Reason['expected'] {
  const present = presentValues(column, rows);
  if (present.length === 0) return null;
  if ('values' in column) return displayValue(column, quantile(present, 0.5));
  return column.levels[argMax(countKeys(present, column.levels.length))];
}
