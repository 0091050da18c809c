// What becomes of a cell that is not a plain number.
import { LAST_ASCII, QUOTE } from '../../compute/kernels/bytes';
import { readIsoDate } from '../values/iso-dates';
import { isMissingValue, MISSING_MARKS } from '../values/missing';
import { tidy } from '../values/text';
import type { Speller } from './speller';
import { type DateFormat, type NumberFormat, readDate, readNumber } from './format';

/** What was come across among a column's numbers or dates. */
export interface Findings {
  /** Some of the strays. */
  spellings: string[];
  /** Cells that are neither a value nor a way to write "missing". */
  strayCount: number;
  limitCount: number;
}

interface Reading {
  format: NumberFormat | DateFormat;
  value: number;
  isBlank: boolean;
  isLimit?: boolean;
  stray?: string;
}

export const MAX_STRAYS = 50;

/** Reads numbers and dates as people write them, each spelling once. */
export class ValueReader {
  /** By field, for those with any. */
  readonly findings = new Map<number, Findings>();
  readonly blankCounts: Int32Array;
  private readonly readings: (Reading | undefined)[];

  constructor(
    private readonly speller: Speller,
    width: number,
    private readonly missing: string[],
  ) {
    this.blankCounts = new Int32Array(width);
    this.readings = new Array<Reading | undefined>(speller.count);
  }

  read(spelling: number, field: number, format: NumberFormat | DateFormat): number {
    const { speller, readings } = this;
    if (format.kind === 'date' && this.missing.length === 0) {
      speller.narrow(spelling);
      const date = readIsoDate(speller.bytes, speller.from, speller.to);
      if (!Number.isNaN(date)) return date;
    }
    let reading = readings[spelling];
    if (reading?.format !== format)
      reading = readings[spelling] = this.interpret(tidy(speller.text(spelling)), format);
    const { value, isBlank, isLimit, stray } = reading;
    if (isBlank) this.blankCounts[field]++;
    if (isLimit) this.findingsOf(field).limitCount++;
    if (stray !== undefined) {
      const found = this.findingsOf(field);
      found.strayCount++;
      if (found.spellings.length < MAX_STRAYS && !found.spellings.includes(stray))
        found.spellings.push(stray);
    }
    return value;
  }

  private interpret(cell: string, format: NumberFormat | DateFormat): Reading {
    if (cell === '' || this.missing.includes(cell)) return { format, value: NaN, isBlank: cell === '' };
    const number = format.kind === 'number' ? readNumber(cell, format) : undefined;
    const value = format.kind === 'date' ? readDate(cell, format) : (number?.value ?? NaN);
    const stray = Number.isNaN(value) && !isMissingValue(cell) ? cell : undefined;
    return { format, value, isBlank: false, isLimit: number?.isLimit, stray };
  }

  private findingsOf(field: number): Findings {
    if (!this.findings.has(field)) this.findings.set(field, { spellings: [], strayCount: 0, limitCount: 0 });
    return this.findings.get(field)!;
  }
}

/** Gives a 53-bit hash of each cell, or NaN if it is missing: enough to count the different ones. */
export class TextReader {
  private readonly missingHashes: Set<number>;
  private readonly longestMark: number;

  constructor(
    private readonly speller: Speller,
    missing: string[],
  ) {
    const marks = [...MISSING_MARKS, ...missing];
    this.missingHashes = new Set(marks.map(hashOfText));
    this.longestMark = Math.max(...marks.map((mark) => Buffer.byteLength(mark)));
  }

  read(spelling: number): number {
    const { speller } = this;
    const isQuoted = speller.narrow(spelling);
    const { bytes, from, to } = speller;
    if (from === to) return NaN;
    // Only a string can tell which of the other characters are spaces.
    const needsString = bytes[from] > LAST_ASCII || bytes[to - 1] > LAST_ASCII;
    const text = needsString ? speller.text(spelling).trim() : undefined;
    const isPadded = text !== undefined && Buffer.byteLength(text) !== to - from;
    const hash = isPadded ? hashOfText(text) : hashOf(bytes, from, to, isQuoted);
    return (isPadded || to - from <= this.longestMark) && this.missingHashes.has(hash) ? NaN : hash;
  }
}

function hashOfText(text: string): number {
  const bytes = Buffer.from(text);
  return hashOf(bytes, 0, bytes.length, false);
}

function hashOf(bytes: Uint8Array, start: number, end: number, doublesQuotes: boolean): number {
  let low = 0x811c9dc5 | 0;
  let high = 1;
  for (let i = start; i < end; i++) {
    const byte = bytes[i];
    if (byte === QUOTE && doublesQuotes) i++;
    low = Math.imul(low ^ byte, 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ byte, 0x85ebca6b);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
