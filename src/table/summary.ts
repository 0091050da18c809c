import type { Compute } from '../compute/compute';
import { defineTask } from '../compute/task';
import { displayValue } from './cells';
import { binOf } from './columns/bins';
import { profileOf } from './fields/profile';
import type { CategoryColumn, Column, ColumnType, NumberColumn, Role, Table } from './table';
import { countDistinct } from './tally';
import { sum } from '../core/statistics';

export interface ColumnSummary {
  name: string;
  type: ColumnType;
  role: Role;
  reason: string;
  weight: number;
  missing: number;
  distinct: number;
  /** Dates are ISO text. */
  min?: number | string;
  max?: number | string;
  mean?: number | string;
  levels?: string[];
  /** Counts in equal-width bins from `min` to `max`, or one a level. Empty for text. */
  histogram: number[];
}

const BIN_COUNT = 20;

const CELLS_PER_BLOCK = 500_000;

export function summarizeColumns(table: Table, compute: Compute): ColumnSummary[] {
  return compute
    .parallel(summarize, table, table.columns.length, Math.ceil(CELLS_PER_BLOCK / table.rowCount))
    .flat();
}

const summarize = defineTask('summary.columns', (table: Table, { start, end }) =>
  table.columns.slice(start, end).map((column) => summarizeColumn(table, column)),
);

export function summarizeColumn(table: Table, column: Column): ColumnSummary {
  const { name, type, role, reason, weight, missing } = column;
  const base = { name, type, role, reason, weight, missing };
  if (column.type === 'text') return { ...base, distinct: column.distinct, histogram: [] };
  if (missing === table.rowCount) return { ...base, distinct: 0, histogram: [] };
  return Object.assign(base, 'codes' in column ? summarizeLevels(column) : summarizeValues(column));
}

type Figures = Pick<ColumnSummary, 'distinct' | 'min' | 'max' | 'mean' | 'levels' | 'histogram'>;

function summarizeLevels({ codes, levels, levelValues }: CategoryColumn): Figures {
  const histogram = levels.map(() => 0);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) histogram[codes[row]]++;
  const figures = { distinct: histogram.filter(Boolean).length, levels, histogram };
  // Two numbers are shown as levels, but are numbers still.
  if (levelValues?.length !== 2) return figures;
  const occurring = levelValues.filter((_, code) => histogram[code] > 0);
  const mean = sum(levelValues.map((value, code) => value * histogram[code])) / sum(histogram);
  return { ...figures, min: Math.min(...occurring), max: Math.max(...occurring), mean };
}

function summarizeValues(column: NumberColumn): Figures {
  const { values } = column;
  const { min, max, count } = profileOf(values);
  const counts = new Int32Array(BIN_COUNT);
  let total = 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    total += value;
    counts[binOf(value, min, max, BIN_COUNT)]++;
  }
  return {
    distinct: countDistinct(values),
    min: displayValue(column, min),
    max: displayValue(column, max),
    mean: displayValue(column, Math.min(max, Math.max(min, total / count))),
    histogram: Array.from(counts),
  };
}
