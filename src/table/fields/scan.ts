import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import { sharedArray } from '../shared-array';
import { visitCells } from '../syntax/split';
import type { Source } from '../table';
import { type CellReader, cellReader, type Findings, MAX_STRAYS, noFindings } from './cell-readers';
import type { Format } from './format';

/** A column to read from the source. */
export interface Request {
  field: number;
  format: Format;
}

/** A column's cells: numbers, dates or hashes of text as floats, or indices into `spellings` as integers. */
export interface Scanned extends Findings {
  cells: Float64Array | Int32Array;
}

export interface Scan {
  columns: Scanned[];
  /** Rows with too few cells, or with something beyond the last column. */
  raggedRows: number[];
  /** Rows whose cells are all empty. */
  emptyRows: number[];
}

/** The file and what to take for missing in it. */
export interface Cells {
  source: Source;
  width: number;
  missing: string[];
}

interface Input extends Cells {
  requests: Request[];
  stores: Stores;
}

/** Columns of a kind lie end to end, because thousands of buffers are slow to send to a thread. */
type Stores = Record<'values' | 'text' | 'words', Float64Array | Int32Array>;

interface Piece extends Omit<Scan, 'columns'> {
  start: number;
  end: number;
  /** By request, for those that found anything. */
  findings: Map<number, Findings>;
}

const PIECE_BYTES = 1_000_000;
/** Each piece sets up a reader for every column, which in a wide table must be worth it. */
const MIN_PIECE_ROWS = 50;

/** Converts cells straight into columns, a piece of the file a thread. */
export function scanColumns(cells: Cells, requests: Request[], compute: Compute): Scan {
  const { rowStarts } = cells.source;
  const rowCount = rowStarts.length - 1;
  const size = (store: keyof Stores): number =>
    rowCount * requests.filter(({ format }) => storeOf(format) === store).length;
  const stores = {
    values: sharedArray(Float64Array, size('values')),
    text: sharedArray(Float64Array, size('text')),
    words: sharedArray(Int32Array, size('words')),
  };
  const input = { source: cells.source, width: cells.width, missing: cells.missing, requests, stores };
  const pieceRows = Math.ceil((PIECE_BYTES * rowCount) / (rowStarts[rowCount] - rowStarts[0]));
  const pieces = compute.parallel(scanPiece, input, rowCount, Math.max(pieceRows, MIN_PIECE_ROWS));
  return {
    columns: columnsIn(input).map((column, index) => joinPieces(column, index, pieces)),
    raggedRows: pieces.flatMap(({ raggedRows }) => raggedRows),
    emptyRows: pieces.flatMap(({ emptyRows }) => emptyRows),
  };
}

const scanPiece = defineTask<Input, Piece>('scan-piece', (input, { start, end }) => {
  const { source, width, requests, missing } = input;
  const columns = columnsIn(input);
  const found = requests.map(noFindings);
  const readers = new Array<CellReader | undefined>(width).fill(undefined);
  requests.forEach(
    ({ field, format }, i) => (readers[field] = cellReader(format, columns[i], found[i], missing)),
  );

  const piece: Piece = { start, end, findings: new Map(), raggedRows: [], emptyRows: [] };
  let isEmpty = true;
  let overflows = false;
  visitCells(source, start, end, {
    cell(row, field, text, from, to) {
      if (field < width) readers[field]?.read(row, text, from, to);
      else overflows ||= text.slice(from, to).trim() !== '';
      isEmpty &&= to === from || (text.charCodeAt(from) <= 32 && text.slice(from, to).trim() === '');
    },
    endRow(row, length) {
      for (let field = length; field < width; field++) readers[field]?.read(row, '', 0, 0);
      if (isEmpty) piece.emptyRows.push(row);
      else if (overflows || length < width) piece.raggedRows.push(row);
      isEmpty = true;
      overflows = false;
    },
  });
  found.forEach((findings, i) => {
    if (findings.spellings.length + findings.limitCount + findings.blankCount > 0)
      piece.findings.set(i, findings);
  });
  return piece;
});

function storeOf({ kind }: Format): keyof Stores {
  return kind === 'number' || kind === 'date' ? 'values' : kind;
}

function columnsIn({ source, requests, stores }: Input): (Float64Array | Int32Array)[] {
  const rowCount = source.rowStarts.length - 1;
  const used = { values: 0, text: 0, words: 0 };
  return requests.map(({ format }) => {
    const store = storeOf(format);
    return stores[store].subarray(used[store], (used[store] += rowCount));
  });
}

/** Each piece numbered the words in its own way, so their codes are rewritten for one dictionary. */
function joinPieces(cells: Float64Array | Int32Array, request: number, pieces: Piece[]): Scanned {
  const joined: Scanned = { cells, ...noFindings() };
  const codes = new Map<string, number>();
  const codeOf = (spelling: string): number => {
    if (!codes.has(spelling)) codes.set(spelling, joined.spellings.push(spelling) - 1);
    return codes.get(spelling)!;
  };
  for (const { start, end, findings } of pieces) {
    const found = findings.get(request);
    if (!found) continue;
    joined.strayCount += found.strayCount;
    joined.limitCount += found.limitCount;
    joined.blankCount += found.blankCount;
    if (cells instanceof Int32Array) {
      const recoded = Int32Array.from(found.spellings, codeOf);
      for (let row = start; row < end; row++) cells[row] = recoded[cells[row]];
    } else if (codes.size < MAX_STRAYS) found.spellings.forEach(codeOf);
  }
  return joined;
}
