import { valueAt } from '../../src/table/cells';
import { readSheet } from '../../src/table/read-sheet';
import { typeColumns } from '../../src/table/type-columns';
import { testCompute } from '../helpers';

export const oneThread = testCompute();

/** In a text, ` / ` separates lines. */
export function read(file, options = {}, choices = [], compute = oneThread) {
  const bytes = typeof file === 'string' ? Buffer.from(file.replaceAll(' / ', '\n')) : file;
  return typeColumns(readSheet(bytes, options, compute), choices, compute);
}

export const column = (table, name) => table.columns.find((column) => column.name === name);
export const valuesOf = (table, name) =>
  Array.from({ length: table.rowCount }, (_, row) => valueAt(column(table, name), row));
export const contents = (table) =>
  Object.fromEntries(
    table.columns.map(({ name, type }) => [name, type === 'text' ? type : valuesOf(table, name)]),
  );
export const codes = (table) => table.notices.map(({ code }) => code);
export const lines = (header, count, row) =>
  [header, ...Array.from({ length: count }, (_, i) => row(i))].join('\n');
