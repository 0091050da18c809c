import { groupByKey, countBelow, membersOf } from '../core/arrays';
import { distinctValues } from '../core/sort';
import { sampleGroups } from '../evaluate/samples';
import { numberReader, presentValues } from '../space/axes';
import type { Prepared } from '../space/distance';
import type { FeatureColumn } from '../table/table';

/** The columns that groups are described by, and the table's rows that take part. */
export type Described = Pick<Prepared, 'axes' | 'rows'>;

/** Rows drawn from each group, and from the rows in none, which count as one more group after the last. */
export interface GroupSample {
  /** In the table's numbering. */
  rows: Int32Array;
  groups: Int32Array;
  /** How many rows each stands for. */
  weights: Float64Array;
  sizes: number[];
}

/** A column's cells in the sample, as bins of neighbouring values. Levels count as their codes. */
export interface Binned {
  column: FeatureColumn;
  /** Each bin's least value, ascending. Missing cells are in one more bin after the last. */
  starts: Float64Array;
  bins: Int32Array;
}

/** The rows in each bin that are inside a group, and outside it. */
export type Tally = Record<'inside' | 'outside', Float64Array>;

const MOST_ROWS = 2500;
const FEWEST_ROWS = 200;
const MOST_CELLS = 4_000_000;
/** However small a group's share of the rows, it gets this share of the sample. */
const LEAST_SHARE = 1 / 40;

/** Labels from 0 up to `count` are groups; any other row is in none. */
export function sampleForGroups({ axes, rows }: Described, labels: Int32Array, count: number): GroupSample {
  const keys = labels.slice();
  for (let row = 0; row < keys.length; row++) if (keys[row] < 0 || keys[row] > count) keys[row] = count;
  const all = groupByKey(keys, count + 1);
  const total = Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, MOST_CELLS / axes.length));
  const drawn = sampleGroups(all, total, Math.ceil(LEAST_SHARE * total));
  const sizes = drawn.map((_, group) => membersOf(all, group).length);
  const positions = Int32Array.from(drawn.flatMap((some) => [...some]));
  const groups = positions.map((position) => keys[position]);
  return {
    rows: positions.map((position) => rows[position]),
    groups,
    weights: Float64Array.from(groups, (group) => sizes[group] / drawn[group].length),
    sizes,
  };
}

/** One bin for each different value. */
export function binColumn(column: FeatureColumn, { rows }: GroupSample): Binned {
  const read = numberReader(column);
  const starts = distinctValues(presentValues(column, rows));
  const bins = new Int32Array(rows.length);
  for (let i = 0; i < rows.length; i++) {
    const value = read(rows[i]);
    bins[i] = Number.isNaN(value) ? starts.length : countBelow(starts, value);
  }
  return { column, starts, bins };
}

/** Counts the sample's rows at `positions`. */
export function tally(
  { starts, bins }: Binned,
  { groups, weights }: GroupSample,
  group: number,
  positions: Int32Array,
): Tally {
  const [inside, outside] = [new Float64Array(starts.length + 1), new Float64Array(starts.length + 1)];
  for (let i = 0; i < positions.length; i++) {
    const at = positions[i];
    (groups[at] === group ? inside : outside)[bins[at]] += weights[at];
  }
  return { inside, outside };
}

/** Joins neighbouring bins of a column of numbers, down to at most `most`. */
export function coarsened(binned: Binned, most: number): Binned {
  const { column, starts, bins } = binned;
  const run = Math.ceil(starts.length / most);
  if (run < 2 || 'levels' in column) return binned;
  const kept = starts.filter((_, bin) => bin % run === 0);
  const joined = bins.map((bin) => (bin === starts.length ? kept.length : Math.floor(bin / run)));
  return { column, starts: kept, bins: joined };
}
