// The belief network sees every column as a few states.
import type { Compute } from '../../compute/compute';
import { extent } from '../../core/statistics';
import { binOf } from '../../table/columns/bins';
import { type Axis, fitAxes, type NumberAxis, numberReader } from '../axes';
import { asLevels } from '../distances/recoding';
import type { Features } from '../features';
import { tame } from '../scaling';

/** Each row's state, from 0 up to `count`. */
export interface States {
  codes: Int32Array;
  count: number;
}

/** The features as the relation distance reads them: numbers and ranks on [0, 1], and categories. */
export interface Variables {
  axes: Axis[];
  rows: Features['rows'];
  /** In a column with more states than this, the rarest share the last one. */
  mostStates: number;
}

const BINS = 4;
const MOST_STATES = 64;
/** The state distances of all columns together take at most this many numbers. */
const TABLE_CELLS = 8_000_000;

export function variablesOf({ columns, rows }: Features, compute: Compute): Variables {
  // As a category, a yes/no column's missing cell is a state of its own.
  const recoded = columns.map((column) =>
    column.type === 'binary' || column.type === 'asymmetric' ? asLevels(column) : column,
  );
  const axes = fitAxes(recoded, rows, 'minmax', compute);
  const affordable = Math.floor(Math.sqrt(TABLE_CELLS / axes.filter(hasStateDistances).length));
  return { axes, rows, mostStates: Math.max(BINS, Math.min(MOST_STATES, affordable)) };
}

/** Two states are always 1 apart, so the network matters only to columns with more. */
export function hasStateDistances(axis: Axis): boolean {
  return 'codes' in axis && axis.levelCount > 2;
}

/** A category's states come commonest first. A number's are bins of equal width, lowest first, none empty. */
export function statesOf({ axes, rows, mostStates }: Variables, column: number): States {
  const axis = axes[column];
  const codes = new Int32Array(rows.length);
  if ('codes' in axis) {
    const count = Math.min(axis.levelCount, mostStates);
    const absent = axis.codes.length - 1;
    for (let i = 0; i < rows.length; i++) {
      const level = axis.column.codes[rows[i]];
      codes[i] = Math.min(count - 1, axis.codes[level < 0 ? absent : level]);
    }
    return { codes, count };
  }
  const values = filledValues(axis, rows);
  const { taming } = axis.scale;
  if (taming) for (let i = 0; i < rows.length; i++) values[i] = tame(taming, values[i]);
  const [least, greatest] = extent(values);
  for (let i = 0; i < rows.length; i++) codes[i] = binOf(values[i], least, greatest, BINS);
  return withoutEmptyStates(codes, BINS);
}

export function filledValues({ column, levelValues, scale }: NumberAxis, rows: Int32Array): Float64Array {
  const read = numberReader(column, levelValues);
  const values = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) {
    const value = read(rows[i]);
    values[i] = Number.isNaN(value) ? scale.fill : value;
  }
  return values;
}

/** A rule is a combination of the parents' states that occurs. With no parents there is one. */
export function rulesOf(parents: States[], rowCount: number): States {
  let rules: States = { codes: new Int32Array(rowCount), count: 1 };
  for (const parent of parents) {
    for (let i = 0; i < rowCount; i++) rules.codes[i] = rules.codes[i] * parent.count + parent.codes[i];
    rules = withoutEmptyStates(rules.codes, rules.count * parent.count);
  }
  return rules;
}

/** Renumbers the codes in place, keeping their order. */
function withoutEmptyStates(codes: Int32Array, possible: number): States {
  const numbers = new Int32Array(possible);
  for (let i = 0; i < codes.length; i++) numbers[codes[i]] = 1;
  let count = 0;
  for (let code = 0; code < possible; code++) if (numbers[code]) numbers[code] = count++;
  for (let i = 0; i < codes.length; i++) codes[i] = numbers[codes[i]];
  return { codes, count };
}
