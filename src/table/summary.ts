import type { Compute } from '../compute/compute';
import { countKeys } from '../core/arrays';
import { displayValue } from './cells';
import { binOf } from './columns/bins';
import { defineColumnLoop } from './column-loop';
import type { CategoryColumn, Column, ColumnType, Role, Table } from './table';
import { countDistinct } from './tally';
import { extent, sum } from '../core/statistics';

export interface ColumnSummary {
  name: string;
  type: ColumnType;
  role: Role;
  reason: string;
  weight: number;
  missing: number;
  /** Numbers and dates are counted only up to `COUNTED_VALUES`. */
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
/** Counting them all would take as long as reading them. */
const COUNTED_VALUES = 50;

export function summarizeColumns({ columns, rowCount }: Table, compute: Compute): ColumnSummary[] {
  const spreads = spreadsOf(numbersOf(columns), compute).values();
  return columns.map((column) => {
    compute.checkpoint();
    const { name, type, role, reason, weight, missing } = column;
    const summary: ColumnSummary = { name, type, role, reason, weight, missing, distinct: 0, histogram: [] };
    if (column.type === 'text') return Object.assign(summary, { distinct: column.distinct });
    if ('codes' in column)
      return missing < rowCount ? Object.assign(summary, summarizeLevels(column)) : summary;
    const { min, max, mean, distinct, histogram } = spreads.next().value!;
    if (missing === rowCount) return summary;
    return Object.assign(summary, {
      distinct,
      histogram,
      min: displayValue(column, min),
      max: displayValue(column, max),
      mean: displayValue(column, mean),
    });
  });
}

const countAll = defineColumnLoop('columns.distinct', (values: Float64Array) => countDistinct(values));

/** The same summaries with every different number counted. */
export function withExactCounts(
  summaries: ColumnSummary[],
  { columns }: Table,
  compute: Compute,
): ColumnSummary[] {
  const counts = countAll(numbersOf(columns), compute).values();
  return summaries.map((summary, i) =>
    'values' in columns[i] ? { ...summary, distinct: counts.next().value! } : summary,
  );
}

function numbersOf(columns: Column[]): Float64Array[] {
  return columns.filter((column) => 'values' in column).map(({ values }) => values);
}

type Figures = Pick<ColumnSummary, 'distinct' | 'min' | 'max' | 'mean' | 'levels' | 'histogram'>;

function summarizeLevels({ codes, levels, levelValues }: CategoryColumn): Figures {
  const histogram = Array.from(countKeys(codes, levels.length));
  const figures = { distinct: histogram.filter(Boolean).length, levels, histogram };
  // Two numbers are shown as levels, but are numbers still.
  if (levelValues?.length !== 2) return figures;
  const occurring = levelValues.filter((_, code) => histogram[code] > 0);
  const mean = sum(levelValues.map((value, code) => value * histogram[code])) / sum(histogram);
  return { ...figures, min: Math.min(...occurring), max: Math.max(...occurring), mean };
}

const spreadsOf = defineColumnLoop('columns.spread', (values: Float64Array) => {
  const [min, max] = extent(values);
  const histogram = new Array<number>(BIN_COUNT).fill(0);
  const mean = Math.min(max, Math.max(min, fillBins(histogram, values, min, max) / sum(histogram)));
  return { min, max, mean, distinct: countDistinct(values, COUNTED_VALUES), histogram };
});

/** Gives the values' total. */
function fillBins(counts: number[], values: Float64Array, min: number, max: number): number {
  let total = 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    total += value;
    counts[binOf(value, min, max, counts.length)]++;
  }
  return total;
}
