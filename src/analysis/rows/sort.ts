import type { Compute } from '../../compute/compute';
import { groupByKey, indices } from '../../core/arrays';
import { visitCells } from '../../table/syntax/split';
import type { Source } from '../../table/table';
import type { RowQuery, SortKey } from './results';
import type { RowsSnapshot } from './snapshot';

const CHECKED_ROWS = 4096;

/** Whichever the direction, ties keep their order and rows without a value come last. */
export function sortRows(
  snapshot: RowsSnapshot,
  rows: Int32Array,
  { by, descending }: NonNullable<RowQuery['sort']>,
  compute: Compute,
): Int32Array {
  if (by === 'row') return descending ? rows.toReversed() : rows;
  const valueOf = sortValues(snapshot, by, compute);
  const values = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) values[i] = descending ? -valueOf(rows[i]) : valueOf(rows[i]);
  return gather(rows, ascendingOrder(values, compute));
}

/** A radix sort on 16 bits at a time: on millions of rows, several times quicker than comparing them. */
function ascendingOrder(values: Float64Array, compute: Compute): Int32Array {
  // Adding 0 turns -0 into 0.
  for (let i = 0; i < values.length; i++) values[i] += 0;
  const parts = new Uint16Array(values.buffer);
  const digits = new Uint16Array(values.length);
  let order = indices(values.length);
  for (let part = 0; part < 4; part++) {
    compute.checkpoint();
    // A float's bits rise with it once a negative one has them all flipped, and any other its sign.
    const sign = part === 3 ? 0x8000 : 0;
    for (let i = 0; i < order.length; i++) {
      const value = values[order[i]];
      digits[i] = Number.isNaN(value) ? 0xffff : parts[4 * order[i] + part] ^ (value < 0 ? 0xffff : sign);
    }
    order = gather(order, groupByKey(digits, 0x10000).members);
  }
  return order;
}

function gather(items: Int32Array, order: Int32Array): Int32Array {
  const gathered = new Int32Array(order.length);
  for (let i = 0; i < order.length; i++) gathered[i] = items[order[i]];
  return gathered;
}

function sortValues(
  { source, fields, clusters, scores }: RowsSnapshot,
  by: Exclude<SortKey, 'row'>,
  compute: Compute,
): (row: number) => number {
  if (by === 'score') return (row) => scores?.[row] ?? NaN;
  if (by === 'cluster') return (row) => clusters?.[row] ?? NaN;
  const { values, words } = fields[by];
  if (words) {
    const ranks = words.levelValues ?? alphabeticalRanks(words.levels, compute);
    return (row) => ranks[words.codes[row]] ?? NaN;
  }
  const own = values ?? alphabeticalRanks(cellsAt(source, by, compute), compute);
  return (row) => own[row];
}

function cellsAt(source: Source, wanted: number, compute: Compute): string[] {
  const cells = new Array<string>(source.rowStarts.length - 1).fill('');
  visitCells(source, 0, cells.length, {
    cell(row, field, text, start, end) {
      if (field === wanted) cells[row] = text.slice(start, end);
    },
    endRow: (row) => void (row % CHECKED_ROWS === 0 && compute.checkpoint()),
  });
  return cells;
}

/** NaN for an empty text. */
function alphabeticalRanks(texts: string[], compute: Compute): Float64Array {
  const keys = texts.map(
    (text, i) => (i % CHECKED_ROWS === 0 && compute.checkpoint(), alphabeticalKey(text)),
  );
  const order = Array.from(keys.keys()).sort((a, b) => {
    if (a % CHECKED_ROWS === 0) compute.checkpoint();
    return keys[a] < keys[b] ? -1 : Number(keys[a] > keys[b]);
  });
  const ranks = new Float64Array(keys.length);
  order.forEach((i, place) => {
    const before = order[place - 1];
    ranks[i] = keys[i] === '' ? NaN : keys[i] === keys[before] ? ranks[before] : place;
  });
  return ranks;
}

/** Ignores case and accents, and puts "a9" before "a10". `Intl.Collator` is too slow for millions of cells. */
function alphabeticalKey(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/0*(\d+)/g, (_, digits: string) => `0${String.fromCharCode(digits.length)}${digits}`);
}
