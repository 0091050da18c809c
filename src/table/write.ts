import Papa from 'papaparse';
import { cellsOf } from './cells';
import { uniqueNames } from './layout/names';
import { textOfRows } from './syntax/split';
import type { Table } from './table';

/** Null leaves the cell empty. */
export type Cell = number | string | null;

/** A column of results, with a value for each row of the table. */
export interface AddedColumn {
  name: string;
  values: ArrayLike<Cell>;
}

/** Lines are gathered into pieces of about this many characters, however wide the table is. */
const PIECE_LENGTH = 2 ** 16;
const BYTE_ORDER_MARK = '\ufeff';
/**
 * What a spreadsheet would run, also in full-width signs. A signed amount such as -5, +1,5e3 or -$20 is only a
 * number, and a lone dash is nothing. The bounds keep a long run of spaces from being tried in every way.
 */
const FORMULA = /^(?! *[-+][\p{Sc} ]{0,9}[\d.,' \u00a0]*(?:e[-+]?\d+)?[\p{Sc}% ]{0,9}$)\s*[-+=@－＋＝＠]/iu;

/** The table, or some of its rows, with more columns. Its own cells go out as they were typed. */
export function tableText(table: Table, added: AddedColumn[], rows?: Int32Array): Generator<string> {
  const { rowCount, headings, dialect } = table;
  function* lines(): Generator<Cell[]> {
    if (dialect.headerRow !== 'none') {
      const names = uniqueNames([...headings, ...added.map(({ name }) => name)]).slice(headings.length);
      yield [...headings, ...names];
    }
    for (let i = 0; i < (rows?.length ?? rowCount); i++) {
      const row = rows?.[i] ?? i;
      const cells: Cell[] = cellsOf(table, row);
      // An overlong row's extra cells follow the results, which so stay under their own headings.
      yield cells.toSpliced(headings.length, 0, ...added.map(({ values }) => values[row]));
    }
  }
  return textInDialect(table, lines());
}

/**
 * Lines of cells, piece by piece, in a table's own separator, decimal mark and line ends. A would-be formula gets
 * a leading apostrophe. The text is for UTF-8.
 */
export function* textInDialect({ source, dialect }: Table, lines: Iterable<Cell[]>): Generator<string> {
  const newline = /\r\n?$/.exec(textOfRows(source, 0, 1))?.[0] ?? '\n';
  const format = { delimiter: source.delimiter, escapeFormulae: FORMULA };
  const asText = (cell: Cell): string =>
    typeof cell === 'number' ? String(cell).replace('.', dialect.decimal) : (cell ?? '');

  // Without the mark, Excel would take the text for the legacy encoding that the source had.
  let piece = dialect.encoding !== 'utf-8' || source.bytes.byteOffset > 0 ? BYTE_ORDER_MARK : '';
  for (const line of lines) {
    piece += Papa.unparse([line.map(asText)], format) + newline;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}
