import { t } from '@vscode/l10n';
import { indices } from '../core/arrays';
import { cellsOf } from './cells';
import { namesCode, namesRowNumber } from './fields/headings';
import type { Column, Table } from './table';
import { countDistinct, share } from './tally';

/** An id may repeat in this share of its rows. Beyond that it names something else, such as an order's customer. */
const MOST_REPEATED = 0.1;
const FEWEST_ROWS = 4;
const SAMPLE_ROWS = 20;
const PLACE_CODE = /zip|post|plz|fips/i;

/** The columns whose job is to tell rows apart: ids and row numbers. */
export function idColumns(table: Table): Column[] {
  return table.columns.filter((column) => {
    if (isRowNumbers(column)) return true;
    const present = table.rowCount - column.missing;
    if (present < FEWEST_ROWS || !looksLikeId(table, column)) return false;
    return repeatCount(table, column) <= Math.max(1, MOST_REPEATED * present);
  });
}

export function isRowNumbers({ reason }: Column): boolean {
  return reason === t('row numbers');
}

/** How many of a column's cells hold a value that an earlier one has. */
export function repeatCount({ rowCount }: Table, column: Column): number {
  const distinct =
    'values' in column
      ? countDistinct(column.values)
      : 'levels' in column
        ? column.levels.length
        : column.distinct;
  return rowCount - column.missing - distinct;
}

function looksLikeId(table: Table, column: Column): boolean {
  const heading = table.headings[column.field];
  if (PLACE_CODE.test(heading) && !/id$/i.test(heading)) return false;
  if (namesCode(heading)) return true;
  if ('values' in column) return namesRowNumber(heading) && column.values.every((value) => !(value % 1));
  if (column.role !== 'name') return false;
  // Under any heading, S-014 is an id, while two people may well share a name.
  const sample = [...indices(Math.min(SAMPLE_ROWS, table.rowCount))];
  return share(sample, (row) => /^\S*\d\S*$/.test(cellsOf(table, row)[column.field].trim())) >= 0.9;
}
