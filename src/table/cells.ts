import { splitRow } from './syntax/split';
import type { FeatureColumn, NumberColumn, Table } from './table';

/** A row's cells as they were typed. `Column.field` says which is whose. */
export function cellsOf({ source, columns }: Table, row: number): string[] {
  const cells = splitRow(source, row);
  const width = columns[columns.length - 1].field + 1;
  while (cells.length < width) cells.push('');
  while (cells.length > width && !cells[cells.length - 1].trim()) cells.pop();
  return cells;
}

export function rowName(table: Table, row: number): string | undefined {
  const column = table.columns.find(({ role }) => role === 'name');
  return column && (cellsOf(table, row)[column.field].trim() || undefined);
}

export function namedRow(table: Table, row: number): { row: number; name?: string } {
  return { row, name: rowName(table, row) };
}

/** A number, a date as ISO text or a level; null for a missing cell. */
export function valueAt(column: FeatureColumn, row: number): number | string | null {
  if ('codes' in column) return column.levels[column.codes[row]] ?? null;
  const value = column.values[row];
  return Number.isNaN(value) ? null : displayValue(column, value);
}

/** Any number in the column's units, as people read it: a date is ISO text, without a time at midnight. */
export function displayValue(column: NumberColumn, value: number): number | string {
  return column.type === 'date' ? displayDate(value) : value;
}

export function displayDate(value: number): string {
  const date = new Date(Math.round(value));
  return Number.isNaN(date.getTime())
    ? String(value)
    : date.toISOString().replace(/T00:00:00\.000Z|\.000(?=Z)/, '');
}
