import Papa from 'papaparse';
import { indices } from '../../core/arrays';
import { asBuffer } from '../shared-array';
import type { Source } from '../table';

export interface CellVisitor {
  /** The cell is the part of `text` from `start` up to `end`. */
  cell(row: number, field: number, text: string, start: number, end: number): void;
  endRow?(row: number): void;
}

/** Cells split from a text this short die young, which costs the garbage collector nothing. */
const BATCH_BYTES = 16_384;
/** The lines that `findRecords` passes over. DOS ends a file with character 26. */
const BLANK_LINE = new RegExp(`^[ \t${String.fromCharCode(26)}]*$`);

/** Line breaks inside cells all become `\n`. */
export function visitCells(source: Source, start: number, end: number, visitor: CellVisitor): void {
  const { rowStarts } = source;
  for (let first = start, last = start; first < end; first = last) {
    while (last < end && rowStarts[last] - rowStarts[first] < BATCH_BYTES) last++;
    const text = textOfRows(source, first, last);
    if (!text.includes('"')) {
      visitUnquoted(withPlainLineEnds(text), source.delimiter, first, last, visitor);
      continue;
    }
    splitRows(
      source,
      indices(last - first).map((i) => first + i),
    ).forEach((cells, i) => {
      cells
        .map(withPlainLineEnds)
        .forEach((cell, field) => visitor.cell(first + i, field, cell, 0, cell.length));
      visitor.endRow?.(first + i);
    });
  }
}

/** Without quotes there is no syntax to parse, and making a string of each cell would double the time. */
function visitUnquoted(
  text: string,
  delimiter: string,
  first: number,
  last: number,
  visitor: CellVisitor,
): void {
  const after = (character: string, from: number): number => {
    const found = text.indexOf(character, from);
    return found < 0 ? text.length : found;
  };
  let next = after(delimiter, 0);
  for (let row = first, start = 0, end; row < last; start = end + 1) {
    end = after('\n', start);
    if (next >= end && BLANK_LINE.test(text.slice(start, end))) continue;
    let field = 0;
    for (; next < end; next = after(delimiter, (start = next + 1)))
      visitor.cell(row, field++, text, start, next);
    visitor.cell(row, field, text, start, end);
    visitor.endRow?.(row);
    row++;
  }
}

export function textOfRows({ bytes, rowStarts }: Source, start: number, end: number): string {
  return asBuffer(bytes).toString('utf8', rowStarts[start], rowStarts[end]);
}

/** One row's cells as they were typed. */
export function splitRow(source: Source, row: number): string[] {
  return splitRows(source, [row])[0];
}

/** Several rows in one go, which is much faster where they have quotes. */
export function splitRows(source: Source, rows: ArrayLike<number>): string[][] {
  const lines = Array.from(rows, (row) => {
    const text = textOfRows(source, row, row + 1);
    // What follows the row's own line end can only be blank lines.
    let end = text.length;
    for (let i = end - 1; i >= 0 && text[i] <= ' '; i--) if (text[i] === '\n' || text[i] === '\r') end = i;
    return text.slice(0, end);
  });
  return lines.some((line) => line.includes('"'))
    ? splitText(lines.join('\n'), source.delimiter)
    : lines.map((line) => line.split(source.delimiter));
}

/** The cell that the file has from `start` up to `end`. */
export function cellText(bytes: Buffer, start: number, end: number, delimiter: string): string {
  const typed = bytes.toString('utf8', start, end);
  if (!typed.includes('"')) return typed;
  return /^"[^"]*"$/.test(typed) ? typed.slice(1, -1) : splitText(typed, delimiter)[0][0];
}

export function withPlainLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

export function splitText(text: string, delimiter: string): string[][] {
  // A line in front keeps the library from taking the text's first character for a byte order mark.
  const parse = (input: string): Papa.ParseResult<string[]> =>
    Papa.parse(`\n${input}`, { delimiter, newline: '\n' });
  const mayPadQuotes = text.startsWith(' ') || [`${delimiter} `, '\n '].some((start) => text.includes(start));
  const result = mayPadQuotes && text.includes(' "') ? undefined : parse(text);
  return (result?.errors.length === 0 ? result : parse(withStrictQuotes(text, delimiter))).data.slice(1);
}

/** People type `a, "b"` and `"Big" Joe`, which the CSV standard doesn't allow. */
function withStrictQuotes(text: string, delimiter: string): string {
  const separator = `\\x${delimiter.charCodeAt(0).toString(16).padStart(2, '0')}`;
  const padding = delimiter === ' ' ? '' : ' *';
  const quotedCell = new RegExp(
    `(^|[\\n${separator}])${padding}("[^"]*(?:""[^"]*)*")([^\\n${separator}]*)`,
    'g',
  );
  return text.replace(quotedCell, (_, before: string, quoted: string, after: string) =>
    after.trim() ? `${before}"${(quoted + after).replaceAll('"', '""')}"` : before + quoted,
  );
}
