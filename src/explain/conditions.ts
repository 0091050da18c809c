import { t } from '@vscode/l10n';
import { shortened } from '../core/wording';
import { displayValue } from '../table/cells';
import type { CategoryColumn, FeatureColumn } from '../table/table';

/** A row meets it if its cell is within the bounds, among `levels`, or not among `except`. */
export interface Condition {
  column: string;
  text: string;
  /** Inclusive. A date is ISO text. */
  from?: number | string;
  to?: number | string;
  levels?: string[];
  except?: string[];
  /** Whether a missing cell meets it. "Is missing" has this and no levels; "is present" excepts none. */
  missing?: boolean;
}

/** A condition in the form that cells are held in: dates are numbers, and levels are codes. */
export type Test = { column: FeatureColumn; missing: boolean } & (Range | LevelSet);

export interface Range {
  from: number;
  to: number;
}

interface LevelSet {
  codes: number[];
  negated: boolean;
}

/** Those of `positions` whose row in `rows` passes every test. */
export function passing(tests: Test[], rows: Int32Array, positions: Int32Array): Int32Array {
  return tests.reduce((left, test) => passingOne(test, rows, left), positions);
}

function passingOne(test: Test, rows: Int32Array, positions: Int32Array): Int32Array {
  const { column, missing } = test;
  if ('values' in column) {
    const { from, to } = 'from' in test ? test : { from: test.negated ? -Infinity : NaN, to: Infinity };
    return inRange(column.values, Float64Array.of(from, to), Number(missing), rows, positions);
  }
  const passes = Uint8Array.from([missing, ...column.levels.map((_, code) => allows(test, code))], Number);
  return amongLevels(column.codes, passes, rows, positions);
}

// These two count without a branch, which the processor could not predict.

function inRange(
  values: Float64Array,
  bounds: Float64Array,
  takesMissing: number,
  rows: Int32Array,
  positions: Int32Array,
): Int32Array {
  const kept = new Int32Array(positions.length);
  const from = bounds[0];
  const to = bounds[1];
  let count = 0;
  for (let i = 0; i < positions.length; i++) {
    const value = values[rows[positions[i]]];
    kept[count] = positions[i];
    count += Number.isNaN(value) ? takesMissing : Number(value >= from) & Number(value <= to);
  }
  return kept.subarray(0, count);
}

function amongLevels(
  codes: Int32Array,
  passes: Uint8Array,
  rows: Int32Array,
  positions: Int32Array,
): Int32Array {
  const kept = new Int32Array(positions.length);
  let count = 0;
  for (let i = 0; i < positions.length; i++) {
    kept[count] = positions[i];
    count += passes[codes[rows[positions[i]]] + 1];
  }
  return kept.subarray(0, count);
}

function allows(test: Test, code: number): boolean {
  return 'from' in test ? code >= test.from && code <= test.to : test.codes.includes(code) !== test.negated;
}

/** `names` are those of all the columns, which this one must not be mistaken for. */
export function conditionOf(test: Test, names: string[]): Condition {
  const { column, missing } = test;
  const name = asName(column.name, names);
  const { text, ...parts } = 'from' in test ? rangeCondition(name, test) : levelCondition(name, test);
  return {
    column: column.name,
    text: missing && parts.levels?.length !== 0 ? t('{0} (or missing)', text) : text,
    ...parts,
    ...(missing && { missing }),
  };
}

type Parts = Omit<Condition, 'column'>;

function rangeCondition(name: string, test: Test & Range): Parts {
  const { column } = test;
  if ('levels' in column) return ordinalCondition(name, column, test);
  const [from, to] = [test.from, test.to].map((bound) =>
    Number.isFinite(bound) ? displayValue(column, bound) : undefined,
  );
  return { text: rangeText(name, from, to), from, to };
}

/** Words have no order that a reader can see, so a few of them are spelt out. */
function ordinalCondition(name: string, column: CategoryColumn, range: Test & Range): Parts {
  const { levelValues } = column;
  const levels = column.levels.filter((_, code) => allows(range, code));
  if (levels.length <= (levelValues ? 1 : 3)) return { text: t('{0} = {1}', name, anyOf(levels)), levels };
  const [from, to] = [levels[0], levels[levels.length - 1]].map(asTerm);
  const text = levelValues
    ? rangeText(name, range.from > -Infinity ? from : undefined, range.to < Infinity ? to : undefined)
    : t('{0} from {1} to {2}', name, from, to);
  return { text, levels };
}

function rangeText(name: string, from?: number | string, to?: number | string): string {
  if (from === to) return `${name} = ${from}`;
  if (from === undefined) return `${name} ≤ ${to}`;
  return to === undefined ? `${name} ≥ ${from}` : `${from} ≤ ${name} ≤ ${to}`;
}

function levelCondition(name: string, { column, codes, negated }: Test & LevelSet): Parts {
  const levels = 'levels' in column ? codes.map((code) => column.levels[code]) : [];
  if (levels.length === 0)
    return negated
      ? { text: t('{0} is present', name), except: [] }
      : { text: t('{0} is missing', name), levels };
  if (isTickBox(column))
    return { text: codes[0] === 1 ? t('{0} is ticked', name) : t('{0} is not ticked', name), levels };
  if (!negated) return { text: t('{0} = {1}', name, anyOf(levels)), levels };
  const [first, second] = levels.map(asTerm);
  const text =
    levels.length === 1 ? `${name} ≠ ${first}` : t('{0} is neither {1} nor {2}', name, first, second);
  return { text, except: levels };
}

/** A survey's tick box repeats its heading in every ticked cell. */
export function isTickBox(column: FeatureColumn): boolean {
  return column.type === 'asymmetric' && !column.levelValues && column.name.endsWith(column.levels[1]);
}

function anyOf(levels: string[]): string {
  return levels.map(asTerm).reduce((earlier, level) => t('{0} or {1}', earlier, level));
}

/** A long heading loses its middle, if that leaves it unique. One that could be misread, such as a year, is quoted. */
function asName(name: string, names: string[]): string {
  const short = shortened(name);
  const [head, tail] = [short.slice(0, short.indexOf('…')), short.slice(short.lastIndexOf('…') + 1)];
  const isUnique = (other: string): boolean =>
    other === name || !other.startsWith(head) || !other.endsWith(tail);
  const shown = short !== name && names.every(isUnique) ? short : name;
  return /[,=<>]|^[-\d.]+$/.test(shown) ? `"${shown}"` : shown;
}

/** A level that could be read as part of the rule is put in quotes. */
function asTerm(level: string): string {
  return /[,=<>]| n?or | to |^missing$|^$/.test(level) ? `"${level}"` : level;
}
