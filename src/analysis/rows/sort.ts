import type { Compute } from '../../compute/compute';
import { countBelow, groupByKey } from '../../core/arrays';
import { distinctValues, withoutGaps } from '../../core/statistics';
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
  // Ranking and then counting is several times quicker than a sort that calls a comparison.
  const distinct = distinctValues(withoutGaps(values));
  const ranks = new Int32Array(rows.length);
  for (let i = 0; i < rows.length; i++) {
    if (i % CHECKED_ROWS === 0) compute.checkpoint();
    ranks[i] = Number.isNaN(values[i]) ? distinct.length : countBelow(distinct, values[i]);
  }
  return groupByKey(ranks, distinct.length + 1).members.map((i) => rows[i]);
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
