import Papa from 'papaparse';
import type { FeatureColumn, NumberColumn, Table } from './table';

/** A row's cells as they were typed. `Column.field` says which is whose. */
export function cellsOf({ source }: Table, row: number): string[] {
  const text = Buffer.from(
    source.bytes.subarray(source.rowStarts[row], source.rowStarts[row + 1]),
  ).toString();
  return Papa.parse<string[]>(text, { delimiter: source.delimiter }).data[0];
}

export function rowName(table: Table, row: number): string | undefined {
  const column = table.columns.find(({ role }) => role === 'name');
  return column && (cellsOf(table, row)[column.field].trim() || undefined);
}

/** A number, a date as ISO text or a level; null for a missing cell. */
export function valueAt(column: FeatureColumn, row: number): number | string | null {
  if ('codes' in column) return column.levels[column.codes[row]] ?? null;
  const value = column.values[row];
  return Number.isNaN(value) ? null : displayValue(column, value);
}

/** Any number in the column's units, as people read it: a date is ISO text, without a time at midnight. */
export function displayValue(column: NumberColumn, value: number): number | string {
  if (column.type !== 'date') return value;
  const date = new Date(Math.round(value));
  return Number.isNaN(date.getTime()) ? value : date.toISOString().replace(/T00:00:00\.000Z|\.000(?=Z)/, '');
}
