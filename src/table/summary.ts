import { displayValue } from './cells';
import type { Column, ColumnType, Role, Table } from './table';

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

export function summarizeColumn(table: Table, column: Column): ColumnSummary {
  const { name, type, role, reason, weight, missing } = column;
  const base = { name, type, role, reason, weight, missing };
  if (column.type === 'text') return { ...base, distinct: table.rowCount - missing, histogram: [] };
  if ('codes' in column) {
    const histogram = column.levels.map(() => 0);
    for (const code of column.codes) if (code >= 0) histogram[code]++;
    return { ...base, distinct: histogram.filter(Boolean).length, levels: column.levels, histogram };
  }
  const values = column.values.filter((value) => !Number.isNaN(value)).sort();
  if (values.length === 0) return { ...base, distinct: 0, histogram: [] };
  const [min, max] = [values[0], values[values.length - 1]];
  const histogram = new Array<number>(BIN_COUNT).fill(0);
  for (const value of values)
    histogram[Math.min(BIN_COUNT - 1, Math.floor((BIN_COUNT * (value - min)) / (max - min || 1)))]++;
  return {
    ...base,
    distinct: new Set(values).size,
    min: displayValue(column, min),
    max: displayValue(column, max),
    mean: displayValue(column, values.reduce((sum, value) => sum + value) / values.length),
    histogram,
  };
}
