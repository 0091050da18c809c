import { splitRows, textOfRows } from '../syntax/split';
import type { Source } from '../table';
import { commonest } from '../tally';
import { isDate } from '../values/dates';
import { isMissingValue } from '../values/missing';
import { isNumber } from '../values/numbers';
import { tidy } from '../values/text';

/** One of the records at the top or the bottom of a file, where the table's edges are. */
export interface Line {
  cells: string[];
  /** How many of the cells hold something. */
  filled: number;
  /** A blank line or a row of empty cells comes before it. */
  afterGap: boolean;
}

export type Kind = 'missing' | 'number' | 'date' | 'word';

/** What the table's own rows look like. */
export interface Shape {
  /** The usual number of cells. */
  width: number;
  /** The most cells that any usual line fills. */
  filled: number;
  /** The columns that mostly hold numbers or dates, with which of the two. */
  valued: Map<number, Kind>;
}

/** This many columns are enough to tell a heading from a row. */
const JUDGED_COLUMNS = 100;

export function readLines(records: Source, start: number, end: number): Line[] {
  let wasEmpty = false;
  const rows = splitRows(
    records,
    Array.from({ length: end - start }, (_, i) => start + i),
  );
  return rows.map((typed, i) => {
    const record = start + i;
    const cells = typed.map(tidy);
    const before = record > 0 ? textOfRows(records, record - 1, record).slice(-100) : '';
    const afterGap = wasEmpty || /(?:\r\n|\n|\r(?!\n))[ \t]*[\r\n]+$/.test(before);
    const filled = cells.filter(Boolean).length;
    wasEmpty = filled === 0;
    return { cells, filled, afterGap };
  });
}

export function kindOf(cell = ''): Kind {
  if (isMissingValue(cell)) return 'missing';
  return isNumber(cell) ? 'number' : isDate(cell) ? 'date' : 'word';
}

export function isValue(cell?: string): boolean {
  return ['number', 'date'].includes(kindOf(cell));
}

export function shapeOf(lines: Line[]): Shape {
  // Notes are short, so each line votes with the cells that it fills. Later lines win a tie.
  const votes = lines.flatMap(({ cells, filled }) =>
    new Array<number>(Math.min(filled, 5) ** 2).fill(cells.length),
  );
  const width = commonest(votes.reverse()) ?? 1;
  const usual = lines.filter(({ cells }) => cells.length === width);
  const body = usual.length > 1 && usual[0] === lines[0] ? usual.slice(1) : usual;
  const valued = new Map<number, Kind>();
  for (let column = 0; column < Math.min(width, JUDGED_COLUMNS); column++) {
    const kinds = body.slice(-40).map(({ cells }) => kindOf(cells[column]));
    const kind = commonest(kinds.filter((kind) => kind !== 'missing').reverse());
    if (kind && kind !== 'word') valued.set(column, kind);
  }
  return { width, filled: Math.max(0, ...usual.map(({ filled }) => filled)), valued };
}

/** A line's cells in the columns of numbers and dates: those that are such values, and those that are not. */
export function valuedCells({ cells }: Line, { valued }: Shape): { values: string[]; words: string[] } {
  const values: string[] = [];
  const words: string[] = [];
  for (const [column, expected] of valued) {
    const kind = kindOf(cells[column]);
    if (kind !== 'missing') (kind === expected ? values : words).push(cells[column]);
  }
  return { values, words };
}
