import Papa from 'papaparse';
import { asBuffer } from '../shared-array';
import type { Source } from '../table';

export interface CellVisitor {
  /** The cell is the part of `text` from `start` up to `end`. */
  cell(row: number, field: number, text: string, start: number, end: number): void;
  endRow(row: number, length: number): void;
}

/** Cells split from a text this short die young, which costs the garbage collector nothing. */
const BATCH_BYTES = 16_384;

export function visitCells(source: Source, start: number, end: number, visitor: CellVisitor): void {
  const { rowStarts } = source;
  for (let first = start, last = start; first < end; first = last) {
    while (last < end && rowStarts[last] - rowStarts[first] < BATCH_BYTES) last++;
    splitRows(source, first, last).forEach((cells, i) => {
      for (let field = 0; field < cells.length; field++)
        visitor.cell(first + i, field, cells[field], 0, cells[field].length);
      visitor.endRow(first + i, cells.length);
    });
  }
}

export function textOfRows({ bytes, rowStarts }: Source, start: number, end: number): string {
  return asBuffer(bytes).toString('utf8', rowStarts[start], rowStarts[end]);
}

/** One row's cells as they were typed. */
export function splitRow(source: Source, row: number): string[] {
  const text = textOfRows(source, row, row + 1);
  // What follows the row's own line end can only be blank lines.
  let end = text.length;
  for (let i = end - 1; i >= 0 && text[i] <= ' '; i--) if (text[i] === '\n' || text[i] === '\r') end = i;
  return splitText(text.slice(0, end), source.delimiter)[0] ?? [''];
}

/** Many rows in one go, which is much faster. Line breaks inside cells all become `\n`. */
export function splitRows(source: Source, start: number, end: number): string[][] {
  const rows = splitText(
    withPlainLineEnds(textOfRows(source, start, end)).replace(/\n$/, ''),
    source.delimiter,
  );
  const hasBlankLines = rows.length !== end - start;
  return hasBlankLines ? Array.from({ length: end - start }, (_, i) => splitRow(source, start + i)) : rows;
}

export function withPlainLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

export function splitText(text: string, delimiter: string): string[][] {
  const parse = (input: string): Papa.ParseResult<string[]> =>
    new Papa.Parser({ delimiter, newline: '\n' }).parse(input, 0, false) as Papa.ParseResult<string[]>;
  const { data, errors } = parse(text);
  return errors.length > 0 || text.includes(' "') ? parse(withStrictQuotes(text, delimiter)).data : data;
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
