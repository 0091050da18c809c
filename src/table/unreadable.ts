import type { Compute } from '../compute/compute';
import { defineTask } from '../compute/task';
import { visitCells } from './syntax/split';
import type { FeatureColumn, Source, Table } from './table';
import { isMissingValue, numbersAmong } from './values/missing';
import { parseNumber } from './values/numbers';
import { tidy } from './values/text';

export interface UnreadableCell {
  row: number;
  column: string;
  text: string;
}

interface Work {
  source: Source;
  columns: FeatureColumn[];
  decimal: '.' | ',';
  missing: string[];
  most: number;
}

const CELLS_PER_BLOCK = 200_000;

/** Cells that count as missing though they hold something other than a missing mark: the first `most`, in file order. */
export function unreadableCells(
  table: Table,
  missing: string[],
  most: number,
  compute: Compute,
): { items: UnreadableCell[]; total: number } {
  // Reading has noted whether there are any, which spares most tables a second pass.
  if (!table.notices.some(({ code }) => code === 'stray-cells' || code === 'off-scale'))
    return { items: [], total: 0 };
  const columns = table.columns.filter(
    (column): column is FeatureColumn =>
      column.type !== 'text' && column.role !== 'ignored' && column.missing > 0,
  );
  const blocks = compute.parallel(
    findUnreadable,
    { source: table.source, columns, decimal: table.dialect.decimal, missing, most },
    table.rowCount,
    Math.ceil(CELLS_PER_BLOCK / table.columns.length),
  );
  return {
    items: blocks.flatMap(({ items }) => items).slice(0, most),
    total: blocks.reduce((all, { total }) => all + total, 0),
  };
}

const findUnreadable = defineTask('table.unreadable', (work: Work, { start, end }) => {
  const { decimal, missing, most } = work;
  const byField: (FeatureColumn | undefined)[] = [];
  for (const column of work.columns) byField[column.field] = column;
  const missingNumbers = numbersAmong(missing, decimal);
  const isMark = (text: string): boolean =>
    isMissingValue(text) ||
    missing.includes(text) ||
    missingNumbers.includes(parseNumber(text, decimal)?.value ?? NaN);

  const items: UnreadableCell[] = [];
  let total = 0;
  visitCells(work.source, start, end, {
    cell(row, field, line, from, to) {
      const column = byField[field];
      if (!column || from === to) return;
      if ('values' in column ? !Number.isNaN(column.values[row]) : column.codes[row] >= 0) return;
      const text = tidy(line.slice(from, to));
      if (!isMark(text) && total++ < most) items.push({ row, column: column.name, text });
    },
  });
  return { items, total };
});
