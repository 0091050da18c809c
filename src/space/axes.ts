import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import type { Ints } from '../compute/kernels';
import { defineTask } from '../compute/task';
import { indices } from '../core/arrays';
import type { Notice } from '../core/notice';
import { formatCount, listOf } from '../core/wording';
import type { CategoryColumn, FeatureColumn } from '../table/table';
import { fitScale, type Fitting, type Scale } from './scaling';

/** How one column becomes one slot of every point. */
export type Axis = NumberAxis | CategoryAxis;

export interface NumberAxis {
  column: FeatureColumn;
  scale: Scale;
  /** For a column of levels, the number that each stands for. */
  levelValues?: ArrayLike<number>;
  missing: number;
}

export interface CategoryAxis {
  column: CategoryColumn;
  /** Each level's code in the points, most frequent first, and lastly that of a missing cell. */
  codes: Int32Array;
  levelCount: number;
  missing: number;
}

export type Coding = Pick<NumberAxis, 'scale' | 'levelValues' | 'missing'> | Omit<CategoryAxis, 'column'>;

const CELLS_PER_BLOCK = 200_000;

export function fitAxes(columns: FeatureColumn[], rows: Ints, scaling: Fitting, compute: Compute): Axis[] {
  const blockSize = Math.ceil(CELLS_PER_BLOCK / rows.length);
  const codings = compute.parallel(fitCodings, { columns, rows, scaling }, columns.length, blockSize).flat();
  return codings.map((coding, i) => ({ ...coding, column: columns[i] }) as Axis);
}

/** A column's value in a row, NaN if missing. Levels count as their `levelValues`. */
export function numberReader(
  column: FeatureColumn,
  levelValues?: ArrayLike<number>,
): (row: number) => number {
  if ('values' in column) return (row) => column.values[row];
  const { codes } = column;
  return (row) => (codes[row] < 0 ? NaN : (levelValues?.[codes[row]] ?? codes[row]));
}

export function presentValues(
  column: FeatureColumn,
  rows: Int32Array,
  levelValues?: ArrayLike<number>,
): Float64Array {
  if ('values' in column && column.missing === 0 && rows.length === column.values.length)
    return column.values.slice();
  const read = numberReader(column, levelValues);
  const present = new Float64Array(rows.length);
  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    const value = read(rows[i]);
    if (!Number.isNaN(value)) present[count++] = value;
  }
  return present.subarray(0, count);
}

/** What was done to the columns on the way to points. */
export function axisNotices(
  axes: Axis[],
  gaps: 'filled' | 'skipped',
  scaled = true,
  fenced = false,
): Notice[] {
  const notices: Notice[] = [];
  const namesOf = (some: Axis[]): string => listOf(some.map((axis) => axis.column.name));
  const tamed = axes.filter((axis) => 'scale' in axis && axis.scale.taming && axis.column.type !== 'ratio');
  if (scaled && tamed.length > 0) {
    const message = t('Heavy-tailed columns are compared on a logarithmic scale: {0}.', namesOf(tamed));
    notices.push({ code: 'log-scale', message });
  }
  if (fenced) {
    const capped = axes.filter((axis) => 'scale' in axis && axis.scale.fence);
    const message = t('For clustering only, a few extreme values are capped in: {0}.', namesOf(capped));
    notices.push({ code: 'capped', message });
  }
  const incomplete = axes.filter((axis) => axis.missing > 0);
  if (incomplete.length > 0) {
    const count = formatCount(incomplete.reduce((total, axis) => total + axis.missing, 0));
    const message =
      gaps === 'skipped'
        ? t(
            'Missing cells ({0}, in {1}): two rows are compared on the columns that both have.',
            count,
            namesOf(incomplete),
          )
        : t(
            "Missing cells ({0}, in {1}): a number counts as its column's median, a category as a level of its own.",
            count,
            namesOf(incomplete),
          );
    notices.push({ code: 'missing-cells', message });
  }
  return notices;
}

const fitCodings = defineTask(
  'axes.fit',
  ({ columns, rows, scaling }: { columns: FeatureColumn[]; rows: Ints; scaling: Fitting }, { start, end }) =>
    columns.slice(start, end).map((column): Coding => {
      if ('values' in column) return numberCoding(column, rows, scaling);
      if (column.type === 'ordinal') {
        const ranks = column.levels.map((_, rank) => rank / Math.max(1, column.levels.length - 1));
        return numberCoding(column, rows, scaling, ranks);
      }
      // Someone who names a scaling expects it on every column of numbers, two-valued ones too.
      const asWritten =
        column.type !== 'nominal' && scaling !== 'auto' && scaling !== 'outliers' && column.levelValues;
      return asWritten ? numberCoding(column, rows, scaling, asWritten) : categoryCoding(column, rows);
    }),
);

function numberCoding(column: FeatureColumn, rows: Ints, scaling: Fitting, levelValues?: number[]): Coding {
  const present = presentValues(column, rows, levelValues);
  const missing = rows.length - present.length;
  return { scale: fitScale(present, scaling, column.type === 'ratio', missing > 0), levelValues, missing };
}

function categoryCoding({ codes: cells, levels }: CategoryColumn, rows: Ints): Coding {
  const counts = new Int32Array(levels.length + 1);
  for (let i = 0; i < rows.length; i++) counts[cells[rows[i]] < 0 ? levels.length : cells[rows[i]]]++;
  const codes = new Int32Array(counts.length);
  indices(counts.length)
    .sort((a, b) => counts[b] - counts[a] || a - b)
    .forEach((level, rank) => (codes[level] = rank));
  return { codes, levelCount: counts.filter((count) => count > 0).length, missing: counts[levels.length] };
}
