// Rows that are the same: in every column that describes them, or in the one that should tell them apart.
import type { Compute } from '../compute/compute';
import { groupByKey, membersOf } from '../core/arrays';
import { mixBits } from '../core/hash';
import { sampleIndices, seededRandom } from '../core/random';
import { sum } from '../core/statistics';
import { scanColumns } from './fields/scan';
import { isRowNumbers, repeatCount } from './ids';
import type { Column, Table } from './table';
import { tally } from './tally';

/** One a row, and equal where the cells are. A missing cell is NaN among floats, and -1 among codes. */
type Keys = Float64Array | Int32Array;

export interface Duplicates {
  /** Each is two rows or more, ascending. */
  sets: Int32Array[];
  /** Whether the columns have so few values that separate records would coincide like this. */
  areChance: boolean;
}

const SAMPLE_ROWS = 5000;
/** With fewer matching pairs than this to be expected, chance is no explanation. */
const LIKELY_PAIRS = 0.1;
/** A column in which two rows agree this often has few values. */
const COARSE = 0.02;

export function duplicateRows(table: Table, ids: Column[], missing: string[], compute: Compute): Duplicates {
  const columns = table.columns.filter((column) => !ids.includes(column) && column.missing < table.rowCount);
  // Text takes another pass over the file, and so do bins, which hide differences. Most tables need none.
  const reread = columns.filter(({ type }) => type === 'text' || type === 'ordinal');
  const keys = columns.flatMap((column) => (reread.includes(column) ? [] : keysInMemory(column)));
  let sets = equalRows(keys, compute);
  if (reread.length > 0 && (sets.length > 0 || keys.length === 0)) {
    keys.push(...keysFromSource(table, reread, missing, compute));
    sets = equalRows(keys, compute);
  }
  return { sets, areChance: sets.length > 0 && areChance(keys, sets, compute) };
}

/** Only the first id is held to be the table's key: a later one may refer to another table. */
export function repeatedIds(
  table: Table,
  ids: Column[],
  missing: string[],
  compute: Compute,
): { column: Column; rows: Int32Array }[] {
  const column = ids.find((id) => !isRowNumbers(id));
  if (!column || repeatCount(table, column) === 0) return [];
  const keys =
    column.type === 'text' ? keysFromSource(table, [column], missing, compute) : keysInMemory(column);
  return equalRows(keys, compute).map((rows) => ({ column, rows }));
}

function keysInMemory(column: Column): Keys[] {
  return 'values' in column ? [column.values] : 'codes' in column ? [column.codes] : [];
}

function keysFromSource(table: Table, columns: Column[], missing: string[], compute: Compute): Keys[] {
  const requests = columns.map(({ field }) => ({ field, format: { kind: 'text' } as const }));
  const cells = { source: table.source, width: table.headings.length, missing };
  return scanColumns(cells, requests, compute).columns.map((column) => column.cells);
}

/** The sets of two rows or more with the same keys, by their first row. Wholly empty rows are in none. */
function equalRows(keys: Keys[], compute: Compute): Int32Array[] {
  if (keys.length === 0) return [];
  const hashes = hashKeys(keys, compute);
  const isSame = (a: number, b: number): boolean =>
    keys.every((key) => key[a] === key[b] || Object.is(key[a], key[b]));
  const isEmpty = (row: number): boolean =>
    keys.every((key) => (key instanceof Int32Array ? key[row] < 0 : Number.isNaN(key[row])));

  const mask = 2 ** Math.ceil(Math.log2(2 * hashes.length)) - 1;
  const firstRows = new Int32Array(mask + 1).fill(-1);
  const setOf = new Int32Array(hashes.length).fill(-1);
  let setCount = 0;
  for (let row = 0; row < hashes.length; row++) {
    if (row % 16_384 === 0) compute.checkpoint();
    let bucket = hashes[row] & mask;
    let first: number;
    while ((first = firstRows[bucket]) >= 0 && !(hashes[first] === hashes[row] && isSame(first, row)))
      bucket = (bucket + 1) & mask;
    if (first < 0) firstRows[bucket] = row;
    else if (!isEmpty(row)) setOf[row] = setOf[first] = setOf[first] < 0 ? setCount++ : setOf[first];
  }
  const groups = groupByKey(setOf, setCount);
  return Array.from({ length: setCount }, (_, set) => membersOf(groups, set)).sort((a, b) => a[0] - b[0]);
}

function hashKeys(keys: Keys[], compute: Compute): Int32Array {
  const hashes = new Int32Array(keys[0].length);
  const number = new Float64Array(1);
  const words = new Int32Array(number.buffer);
  for (const key of keys) {
    compute.checkpoint();
    for (let row = 0; row < hashes.length; row++) {
      // Neither -0 nor NaN has bits that can be relied on.
      number[0] = key[row] || 0;
      hashes[row] = mixBits(hashes[row] ^ words[0], words[1]);
    }
  }
  return hashes;
}

/** Compares the matching pairs with how many there would be if the columns were independent. */
function areChance(keys: Keys[], sets: Int32Array[], compute: Compute): boolean {
  const pairCount = (count: number): number => (count * (count - 1)) / 2;
  const rowCount = keys[0].length;
  const sample = [...sampleIndices(seededRandom(0), rowCount, SAMPLE_ROWS)];
  let expected = pairCount(rowCount);
  let areCoarse = true;
  for (const key of keys) {
    compute.checkpoint();
    const counts = [...tally(sample.map((row) => key[row])).values()];
    const agreement = sum(counts.map(pairCount)) / pairCount(sample.length);
    areCoarse &&= agreement >= COARSE;
    if ((expected *= agreement) < LIKELY_PAIRS) return false;
  }
  // Categories tend to go together, which makes many more matches than independence would.
  return areCoarse || sum(sets.map(({ length }) => pairCount(length))) <= 10 * expected;
}
