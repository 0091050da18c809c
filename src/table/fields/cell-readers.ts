import { isMissing, isMissingValue } from '../values/missing';
import { parseNumber, plainNumber } from '../values/numbers';
import { tidy } from '../values/text';
import { type DateFormat, type Format, type NumberFormat, readDate, readNumber } from './format';

/** Takes one column's cells, each as a stretch of a text, so that a plain number needs no string. */
export interface CellReader {
  read(row: number, text: string, start: number, end: number): void;
}

/** What a column's reader came across. */
export interface Findings {
  /** A column of words' dictionary, or some of the strays among numbers or dates. */
  spellings: string[];
  /** Cells that are neither a value nor a way to write "missing". */
  strayCount: number;
  limitCount: number;
  /** Empty cells among numbers or dates. */
  blankCount: number;
}

export const MAX_STRAYS = 50;

export function noFindings(): Findings {
  return { spellings: [], strayCount: 0, limitCount: 0, blankCount: 0 };
}

export function cellReader(
  format: Format,
  cells: Float64Array | Int32Array,
  findings: Findings,
  missing: string[],
): CellReader {
  if (cells instanceof Int32Array) return new WordReader(cells, findings.spellings);
  return format.kind === 'number' || format.kind === 'date'
    ? new ValueReader(format, cells, findings, missing)
    : new TextReader(cells, missing);
}

class ValueReader implements CellReader {
  /** The decimal mark's character code; 0 for dates. */
  private readonly mark: number;
  /** -999 is also missing when it is written -999.0. */
  private readonly missingNumbers: number[];

  constructor(
    private readonly format: NumberFormat | DateFormat,
    private readonly values: Float64Array,
    private readonly findings: Findings,
    private readonly missing: string[],
  ) {
    const decimal = format.kind === 'number' ? format.decimal : undefined;
    this.mark = decimal?.charCodeAt(0) ?? 0;
    this.missingNumbers = decimal
      ? missing.flatMap((text) => (parseNumber(text, decimal) ?? parseNumber(text, '.'))?.value ?? [])
      : [];
  }

  read(row: number, text: string, start: number, end: number): void {
    let value = this.mark === 0 ? NaN : plainNumber(text, start, end, this.mark);
    if (Number.isNaN(value)) value = this.readWritten(text.slice(start, end));
    this.values[row] = this.missingNumbers.length > 0 && this.missingNumbers.includes(value) ? NaN : value;
  }

  private readWritten(typed: string): number {
    const { format, findings } = this;
    const cell = typed && tidy(typed);
    if (cell === '') findings.blankCount++;
    if (cell === '' || this.missing.includes(cell)) return NaN;
    const number = format.kind === 'number' ? readNumber(cell, format) : undefined;
    if (number?.isLimit) findings.limitCount++;
    const value = format.kind === 'date' ? readDate(cell, format) : (number?.value ?? NaN);
    if (Number.isNaN(value) && !isMissingValue(cell)) {
      findings.strayCount++;
      if (findings.spellings.length < MAX_STRAYS && !findings.spellings.includes(cell))
        findings.spellings.push(cell);
    }
    return value;
  }
}

class WordReader implements CellReader {
  private readonly dictionary = new Map<string, number>();

  constructor(
    private readonly codes: Int32Array,
    private readonly spellings: string[],
  ) {}

  read(row: number, text: string, start: number, end: number): void {
    const cell = text.slice(start, end);
    let code = this.dictionary.get(cell);
    if (code === undefined) this.dictionary.set(cell, (code = this.spellings.push(cell) - 1));
    this.codes[row] = code;
  }
}

/** Keeps a 53-bit hash of each cell: enough to count the different ones without holding them. */
class TextReader implements CellReader {
  constructor(
    private readonly hashes: Float64Array,
    private readonly missing: string[],
  ) {}

  read(row: number, text: string, start: number, end: number): void {
    const cell = text.slice(start, end).trim();
    let low = 0x811c9dc5;
    let high = cell.length;
    for (let i = 0; i < cell.length; i++) {
      const code = cell.charCodeAt(i);
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(high ^ (high >>> 15) ^ code, 0x85ebca6b);
    }
    this.hashes[row] =
      isMissing(cell) || this.missing.includes(cell) ? NaN : (high >>> 11) * 2 ** 32 + (low >>> 0);
  }
}
