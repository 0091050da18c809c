import type { Compute } from '../../compute/compute';
import { sharedArray } from '../shared-array';
import type { Source } from '../table';
import { type Findings, MAX_STRAYS } from './cell-readers';
import type { Format } from './format';
import { type Piece, type PieceWork, scanPiece } from './scan-piece';

/** A column to read from the source. */
export interface Request {
  field: number;
  format: Format;
}

/** A column's cells: numbers, dates or hashes of text as floats, or indices into `spellings` as integers. */
export interface Scanned extends Findings {
  cells: Float64Array | Int32Array;
  /** Empty cells among numbers or dates. */
  blankCount: number;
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

const PIECE = { bytes: 1_000_000, cells: 100_000 };
/** Each piece has some work to do for every column, which in a wide table must be worth it. */
const MIN_PIECE_ROWS = 16;

/** Converts cells straight into columns, a piece of the file a thread. */
export function scanColumns({ source, width, missing }: Cells, requests: Request[], compute: Compute): Scan {
  const { rowStarts } = source;
  const rowCount = rowStarts.length - 1;
  const formats = new Array<Format | undefined>(width).fill(undefined);
  const offsets = new Int32Array(width);
  const sizes = { values: 0, text: 0, words: 0 };
  for (const { field, format } of requests) {
    formats[field] = format;
    offsets[field] = (sizes[storeOf(format)] += rowCount) - rowCount;
  }
  const stores = {
    values: sharedArray(Float64Array, sizes.values),
    text: sharedArray(Float64Array, sizes.text),
    words: sharedArray(Int32Array, sizes.words),
  };
  const pieceRows = Math.ceil(
    Math.min(PIECE.cells / width, (PIECE.bytes * rowCount) / (rowStarts[rowCount] - rowStarts[0])),
  );
  const work = { source, missing, formats, offsets, stores };
  const pieces = compute.parallel(scanPiece, work, rowCount, Math.max(pieceRows, MIN_PIECE_ROWS));

  const joinWords = wordJoiner(pieces, compute);
  return {
    columns: requests.map(({ field, format }) => {
      const cells = stores[storeOf(format)].subarray(offsets[field], offsets[field] + rowCount);
      const spellings = cells instanceof Int32Array ? joinWords(cells) : [];
      return withFindings({ cells, spellings, strayCount: 0, limitCount: 0, blankCount: 0 }, field, pieces);
    }),
    raggedRows: pieces.flatMap(({ raggedRows }) => raggedRows),
    emptyRows: pieces.flatMap(({ emptyRows }) => emptyRows),
  };
}

function storeOf({ kind }: Format): keyof PieceWork['stores'] {
  return kind === 'number' || kind === 'date' ? 'values' : kind;
}

function withFindings(column: Scanned, field: number, pieces: Piece[]): Scanned {
  for (const { findings, blankCounts } of pieces) {
    column.blankCount += blankCounts[field];
    const found = findings.get(field);
    if (!found) continue;
    column.strayCount += found.strayCount;
    column.limitCount += found.limitCount;
    if (column.spellings.length < MAX_STRAYS)
      column.spellings = [...new Set([...column.spellings, ...found.spellings])];
  }
  return column;
}

/** Each piece numbered its words in its own way. This numbers a column's anew, and gives its spellings. */
function wordJoiner(pieces: Piece[], compute: Compute): (cells: Int32Array) => string[] {
  const texts: string[] = [];
  const numbers = new Map<string, number>();
  const numbersByPiece = pieces.map(({ words, spellingCount }) => {
    compute.checkpoint();
    const own = new Int32Array(words.size > 0 ? spellingCount : 0);
    words.forEach((word, spelling) => {
      let number = numbers.get(word);
      if (number === undefined) numbers.set(word, (number = texts.push(word) - 1));
      own[spelling] = number;
    });
    return own;
  });
  const codes = new Int32Array(texts.length).fill(-1);

  return (cells) => {
    const used: number[] = [];
    compute.checkpoint();
    pieces.forEach((piece, i) => renumber(cells, piece, numbersByPiece[i], codes, used));
    for (const word of used) codes[word] = -1;
    return used.map((word) => texts[word]);
  };
}

/** A word that has no code yet gets the next one, and is added to `used`. */
function renumber(
  cells: Int32Array,
  { start, end }: Piece,
  words: Int32Array,
  codes: Int32Array,
  used: number[],
): void {
  for (let row = start; row < end; row++) {
    const word = words[cells[row]];
    if (codes[word] < 0) codes[word] = used.push(word) - 1;
    cells[row] = codes[word];
  }
}
