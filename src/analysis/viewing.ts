// Quick questions about a finished analysis. They only read, so a thread of their own can answer during a fit.
import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import type { Ints } from '../compute/kernels';
import { placeIn } from '../core/arrays';
import { InputError } from '../core/errors';
import { formatCount } from '../core/wording';
import { nearestRows } from '../space/similar';
import { distanceShares, measureFrom, type Space } from '../space/space';
import { namedRow, valueAt } from '../table/cells';
import type { FeatureColumn, Table } from '../table/table';
import type { PairResult, RowName, SimilarResult } from './results';

/** A table and its space, as plain data on shared memory. */
export interface RowsInSpace {
  table: Table;
  space: Space;
  columns: FeatureColumn[];
  /** The table's row for each row of the space. */
  rows: Ints;
}

const SHARES_SHOWN = 12;

export function similarRows(
  source: RowsInSpace,
  row: number,
  count: number,
  compute: Compute,
): SimilarResult {
  const own = rowInSpace(source, row);
  const neighbors = nearestRows(source.space, own, count, compute).map((other) =>
    describePair(source, own, other, compute),
  );
  return { row: namedRow(source.table, row), neighbors };
}

export function rowNames({ table }: RowsInSpace, rows: number[]): RowName[] {
  return rows.map((row) => namedRow(table, row));
}

/** The distances among some of the table's rows; null for a row that takes no part. */
export function distancesAmong(
  source: RowsInSpace,
  tableRows: number[],
  compute: Compute,
): (number | null)[][] {
  return compute.scratch(() => {
    const positions = tableRows.map((row) => positionOf(source, row));
    const targets = compute.ints(positions.map((position) => position ?? 0));
    const line = compute.floats(targets.length);
    return positions.map((from) => {
      measureFrom(source.space, from ?? 0, targets, line, compute);
      return positions.map((to, i) => (from === undefined || to === undefined ? null : line[i]));
    });
  });
}

export function describePair(source: RowsInSpace, a: number, b: number, compute: Compute): PairResult {
  const { table, space, rows, columns } = source;
  const shares = distanceShares(space, a, b, compute)
    .slice(0, SHARES_SHOWN)
    .map(([name, share]): PairResult['shares'][number] => {
      const column = columns.find((candidate) => candidate.name === name);
      return {
        column: name,
        share,
        values: column ? [valueAt(column, rows[a]), valueAt(column, rows[b])] : [null, null],
      };
    });
  const distance = compute.scratch(
    () => measureFrom(space, a, compute.ints([b]), compute.floats(1), compute)[0],
  );
  return { rows: [namedRow(table, rows[a]), namedRow(table, rows[b])], distance, shares };
}

export function rowInSpace(source: Pick<RowsInSpace, 'table' | 'rows'>, row: number): number {
  const position = positionOf(source, row);
  if (position !== undefined) return position;
  throw new InputError(
    'row-left-out',
    t('Row {0} is left out of the analysis because of its missing cells.', row + 1),
  );
}

function positionOf({ table, rows }: Pick<RowsInSpace, 'table' | 'rows'>, row: number): number | undefined {
  if (!Number.isInteger(row) || row < 0 || row >= table.rowCount) {
    throw new InputError(
      'no-such-row',
      t('There is no row {0}: the table has rows 1 to {1}.', row + 1, formatCount(table.rowCount)),
    );
  }
  return placeIn(rows, row);
}
