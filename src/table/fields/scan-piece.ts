import type { Compute } from '../../compute/compute';
import { RowShape } from '../../compute/kernels/record-states';
import { type Block, defineTask } from '../../compute/task';
import { indicesWhere } from '../../core/arrays';
import { type SplitCells, splitCells } from '../syntax/split-cells';
import type { Source } from '../table';
import { numbersAmong } from '../values/missing';
import { type Findings, TextReader, ValueReader } from './cell-readers';
import { Speller } from './speller';
import type { Format } from './format';

export interface PieceWork {
  source: Source;
  missing: string[];
  /** By field. One without a format is passed over. */
  formats: (Format | undefined)[];
  /** By field, where its column starts in its store. */
  offsets: Int32Array;
  /** Columns of a kind lie end to end, because thousands of buffers are slow to send to a thread. */
  stores: { values: Float64Array; text: Float64Array; words: Int32Array };
}

export interface Piece extends Block {
  /** By spelling, which is what the piece's cells of words hold. */
  words: Map<number, string>;
  spellingCount: number;
  findings: Map<number, Findings>;
  blankCounts: Int32Array;
  raggedRows: number[];
  emptyRows: number[];
}

const CHECKED_CELLS = 4096;

/** Converts some rows' cells straight into the stores. */
export const scanPiece = defineTask('scan.piece', (work: PieceWork, block, compute): Piece => {
  const { source, formats, offsets, stores, missing } = work;
  const { start } = block;
  const decimals = formats.map((format) => (format?.kind === 'number' ? format.decimal : undefined));
  const cells = splitCells(source, block, decimals, compute);
  const speller = new Speller(cells, source.delimiter);
  const values = new ValueReader(speller, formats.length, missing);
  const text = new TextReader(speller, missing);
  const isWord = new Uint8Array(cells.spellingCount);

  formats.forEach((format, field) => {
    const offset = offsets[field] + start;
    if (format?.kind === 'words') copyWords(cells, field, stores.words, offset, isWord);
    else if (format?.kind === 'text')
      readCells(cells, field, stores.text, offset, (spelling) => text.read(spelling), compute);
    else if (format?.kind === 'number' || format?.kind === 'date')
      readCells(
        cells,
        field,
        stores.values,
        offset,
        (spelling) => values.read(spelling, field, format),
        compute,
      );
  });
  const words = new Map<number, string>();
  for (let spelling = -1; (spelling = isWord.indexOf(1, spelling + 1)) >= 0;)
    words.set(spelling, speller.text(spelling));
  if (missing.length > 0) clearMissingNumbers(work, block);

  const { shapes } = cells;
  const rowsThatAre = (shape: number): number[] =>
    shapes.includes(shape)
      ? Array.from(
          indicesWhere(shapes.length, (i) => shapes[i] === shape),
          (i) => start + i,
        )
      : [];
  return {
    ...block,
    words,
    spellingCount: cells.spellingCount,
    findings: values.findings,
    blankCounts: values.blankCounts,
    raggedRows: rowsThatAre(RowShape.Ragged),
    emptyRows: rowsThatAre(RowShape.Empty),
  };
});

/** Stores one field's plain numbers, and what `read` makes of its other cells. */
function readCells(
  { numbers, spellings, width }: SplitCells,
  field: number,
  store: Float64Array,
  offset: number,
  read: (spelling: number) => number,
  compute: Compute,
): void {
  for (let from = field, to = offset; from < numbers.length; from += width, to++) {
    if (!Number.isNaN((store[to] = numbers[from]))) continue;
    if (to % CHECKED_CELLS === 0) compute.checkpoint();
    store[to] = read(spellings[from]);
  }
}

function copyWords(
  { spellings, width }: SplitCells,
  field: number,
  store: Int32Array,
  offset: number,
  isWord: Uint8Array,
): void {
  for (let from = field, to = offset; from < spellings.length; from += width, to++)
    isWord[(store[to] = spellings[from])] = 1;
}

/** -999 is also missing when it is written -999.0. */
function clearMissingNumbers({ formats, offsets, stores, missing }: PieceWork, { start, end }: Block): void {
  const byMark = { '.': numbersAmong(missing, '.'), ',': numbersAmong(missing, ',') };
  formats.forEach((format, field) => {
    if (format?.kind !== 'number') return;
    for (const number of byMark[format.decimal])
      for (let i = offsets[field] + start; i < offsets[field] + end; i++)
        if (stores.values[i] === number) stores.values[i] = NaN;
  });
}
