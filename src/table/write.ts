import Papa from 'papaparse';
import { cellsOf } from './cells';
import { uniqueNames } from './layout/names';
import { textOfRows } from './syntax/split';
import type { Table } from './table';

/** A column of results. Null leaves the cell empty. */
export interface AddedColumn {
  name: string;
  values: ArrayLike<number | string | null>;
}

const ROWS_PER_PIECE = 5000;
const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet would run. A signed amount such as -5, +1,5e3 or -$20 is only a number, and a lone dash is nothing. */
const FORMULA = /^(?![-+][\p{Sc} ]*[\d.,' \u00a0]*(?:e[-+]?\d+)?[\p{Sc}% ]*$)\s*[-+=@]/iu;

/**
 * The table with more columns, piece by piece, in the file's own separator, decimal mark and line ends. Cells go
 * out as they were typed, except that a would-be formula gets a leading apostrophe. The text is for UTF-8.
 */
export function* tableText(table: Table, added: AddedColumn[]): Generator<string> {
  const { rowCount, headings, source, dialect } = table;
  const newline = textOfRows(source, 0, 1).endsWith('\r\n') ? '\r\n' : '\n';
  const write = (rows: string[][]): string =>
    Papa.unparse(rows, { delimiter: source.delimiter, newline, escapeFormulae: FORMULA }) + newline;
  const asCell = (value: number | string | null): string =>
    typeof value === 'number' ? String(value).replace('.', dialect.decimal) : (value ?? '');

  // Without the mark, Excel would take the text for the legacy encoding that the source had.
  if (dialect.encoding !== 'utf-8' || source.bytes.byteOffset > 0) yield BYTE_ORDER_MARK;
  if (dialect.headerRow !== 'none') {
    const names = uniqueNames([...headings, ...added.map(({ name }) => name)]).slice(headings.length);
    yield write([[...headings, ...names]]);
  }
  for (let start = 0; start < rowCount; start += ROWS_PER_PIECE) {
    const rows = Array.from({ length: Math.min(ROWS_PER_PIECE, rowCount - start) }, (_, i) => {
      const results = added.map(({ values }) => asCell(values[start + i]));
      // An overlong row's extra cells follow the results, which so stay under their own headings.
      return cellsOf(table, start + i).toSpliced(headings.length, 0, ...results);
    });
    yield write(rows);
  }
}
