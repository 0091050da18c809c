import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import type { Ints } from '../compute/kernels';
import { defineTask } from '../compute/task';
import { indices } from '../core/arrays';
import type { Notice } from '../core/notice';
import { formatCount, listOf } from '../core/wording';
import { type CellArray, columnsPerBlock, pack, type Packed, unpack } from '../table/column-loop';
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

/** What fitting needs to know of a column, beside its cells. */
type Traits = { isRatio: boolean; levelValues?: number[] } | { levelCount: number };

interface Work {
  cells: Packed;
  traits: Traits[];
  rows: Ints;
  scaling: Fitting;
}

/** One object for all such columns, which makes thousands of them quick to send to a thread. */
const PLAIN: Traits = { isRatio: false };

export function fitAxes(columns: FeatureColumn[], rows: Ints, scaling: Fitting, compute: Compute): Axis[] {
  const traits = columns.map((column) => traitsOf(column, scaling));
  const work = { cells: pack(columns.map(cellsIn)), traits, rows, scaling };
  const codings = compute.parallel(fitCodings, work, columns.length, columnsPerBlock(rows.length)).flat();
  return codings.map((coding, i) => Object.assign(coding, { column: columns[i] }) as Axis);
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
  return gather(cellsIn(column), rows, levelValues, new Float64Array(rows.length));
}

function cellsIn(column: FeatureColumn): CellArray {
  return 'values' in column ? column.values : column.codes;
}

/** The rows' numbers that aren't missing, as the first part of `room`. */
function gather(
  cells: CellArray,
  rows: Int32Array,
  levelValues: ArrayLike<number> | undefined,
  room: Float64Array,
): Float64Array {
  let count = 0;
  if (cells instanceof Float64Array) {
    for (let i = 0; i < rows.length; i++) if (!Number.isNaN((room[count] = cells[rows[i]]))) count++;
  } else {
    for (let i = 0; i < rows.length; i++) {
      const code = cells[rows[i]];
      if (code >= 0 && !Number.isNaN((room[count] = levelValues?.[code] ?? code))) count++;
    }
  }
  return count < room.length ? room.subarray(0, count) : room;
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

function traitsOf(column: FeatureColumn, scaling: Fitting): Traits {
  if ('values' in column) return column.type === 'ratio' ? { isRatio: true } : PLAIN;
  const { type, levels, levelValues } = column;
  if (type === 'ordinal')
    return { isRatio: false, levelValues: levels.map((_, rank) => rank / Math.max(1, levels.length - 1)) };
  // Someone who names a scaling expects it on every column of numbers, two-valued ones too.
  const isAsWritten = levelValues && type !== 'nominal' && scaling !== 'auto' && scaling !== 'outliers';
  return isAsWritten ? { isRatio: false, levelValues } : { levelCount: levels.length };
}

const fitCodings = defineTask(
  'axes.fit',
  ({ cells, traits, rows, scaling }: Work, { start, end }, compute) => {
    const room = compute.floats(rows.length);
    return traits.slice(start, end).map((column, i): Coding => {
      const own = unpack(cells, start + i);
      if ('levelCount' in column) return categoryCoding(own as Int32Array, column.levelCount, rows);
      const { isRatio, levelValues } = column;
      const present = gather(own, rows, levelValues, room);
      const missing = rows.length - present.length;
      return { scale: fitScale(present, scaling, isRatio, missing > 0), levelValues, missing };
    });
  },
);

function categoryCoding(cells: Int32Array, levelCount: number, rows: Ints): Coding {
  const counts = new Int32Array(levelCount + 1);
  for (let i = 0; i < rows.length; i++) counts[cells[rows[i]] < 0 ? levelCount : cells[rows[i]]]++;
  const codes = new Int32Array(counts.length);
  indices(counts.length)
    .sort((a, b) => counts[b] - counts[a] || a - b)
    .forEach((level, rank) => (codes[level] = rank));
  return { codes, levelCount: counts.filter((count) => count > 0).length, missing: counts[levelCount] };
}
