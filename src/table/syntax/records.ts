import { t } from '@vscode/l10n';
import { InputError } from '../../core/errors';
import { asBuffer } from '../shared-array';

const TAB = 9;
const LF = 10;
const CR = 13;
const END_OF_FILE = 26;
const SPACE = 32;
const QUOTE = 34;

/**
 * Where each record that isn't a blank line starts, and last the end of the file. Knowing this lets threads
 * take pieces of the file, and lets any row be read again alone.
 */
export function findRecords(bytes: Uint8Array, delimiter: string): Uint32Array {
  const separator = delimiter.charCodeAt(0);
  const [nextLf, nextCr, nextQuote] = [LF, CR, QUOTE].map((byte) => finder(bytes, byte));
  let starts = new Uint32Array(1024);
  let count = 0;
  for (let start = 0, end; start < bytes.length; start = end + 1) {
    end = Math.min(nextLf(start), nextCr(start));
    if (nextQuote(start) < end) end = endOfQuotedRecord(bytes, start, separator);
    if (isBlank(bytes, start, end, separator)) continue;
    if (count + 1 === starts.length) {
      const longer = new Uint32Array(2 * starts.length);
      longer.set(starts);
      starts = longer;
    }
    starts[count++] = start;
  }
  starts[count] = bytes.length;
  return starts.subarray(0, count + 1);
}

/** The line that each of some ascending offsets is on, counting from 1. */
export function linesAt(bytes: Uint8Array, offsets: number[]): number[] {
  const [nextLf, nextCr] = [LF, CR].map((byte) => finder(bytes, byte));
  let line = 1;
  let position = 0;
  return offsets.map((offset) => {
    for (let end; (end = Math.min(nextLf(position), nextCr(position))) < offset; position = end + 1) {
      if (bytes[end] === LF || bytes[end + 1] !== LF) line++;
    }
    return line;
  });
}

/** Every line as an editor counts them, so a file that ends with a line end has an empty last line. */
export function visitLines(bytes: Uint8Array, visit: (start: number, end: number) => void): void {
  const [nextLf, nextCr] = [LF, CR].map((byte) => finder(bytes, byte));
  for (let start = 0, end; start <= bytes.length; start = end + 1) {
    end = Math.min(nextLf(start), nextCr(start));
    visit(start, end);
    if (bytes[end] === CR && bytes[end + 1] === LF) end++;
  }
}

/** Finds a byte from ever later positions, searching each stretch once. */
function finder(bytes: Uint8Array, byte: number): (from: number) => number {
  const buffer = asBuffer(bytes);
  let found = -1;
  return (from) => {
    if (found < from) found = buffer.indexOf(byte, from);
    if (found < 0) found = bytes.length;
    return found;
  };
}

export function isBlank(bytes: Uint8Array, start: number, end: number, separator: number): boolean {
  for (let i = start; i < end; i++) {
    const byte = bytes[i];
    if (byte === separator || (byte !== SPACE && byte !== TAB && byte !== END_OF_FILE)) return false;
  }
  return true;
}

/** A quote counts only at the start of a cell, so `5" nail` is plain text. */
function endOfQuotedRecord(bytes: Uint8Array, start: number, separator: number): number {
  let atCellStart = true;
  for (let i = start; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte === LF || byte === CR) return i;
    if (byte === QUOTE && atCellStart) i = closingQuote(bytes, i, separator);
    atCellStart = byte === separator || (atCellStart && byte === SPACE);
  }
  return bytes.length;
}

function closingQuote(bytes: Uint8Array, opening: number, separator: number): number {
  let spansLines = false;
  for (let i = opening + 1; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte === LF || byte === CR) spansLines = true;
    if (byte !== QUOTE || bytes[++i] === QUOTE) continue;
    // A quote lines further on that has text after it opens another cell; it doesn't close this one.
    if (spansLines && !endsCell(bytes, i, separator)) break;
    return i - 1;
  }
  throw new InputError(
    'quote',
    t('A quote on line {0} is never closed. Close it or remove it.', linesAt(bytes, [opening])[0]),
  );
}

function endsCell(bytes: Uint8Array, position: number, separator: number): boolean {
  while (bytes[position] === SPACE && separator !== SPACE) position++;
  return position === bytes.length || [separator, LF, CR].includes(bytes[position]);
}
