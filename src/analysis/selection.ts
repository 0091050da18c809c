import { TypedFastBitSet } from 'typedfastbitset';
import { indicesWhere } from '../core/arrays';

/** Some of the table's rows, a bit for each: a million take 125 kB, so they travel with every request. */
export type RowBits = Uint32Array;

export function packRows(rows: Iterable<number>): RowBits {
  return new TypedFastBitSet(rows).words;
}

/** In the table's order. */
export function unpackRows(bits: RowBits): Int32Array {
  return Int32Array.from(TypedFastBitSet.fromWords(bits).array());
}

export function countRows(bits: RowBits): number {
  return TypedFastBitSet.fromWords(bits).size();
}

/** Where the selected rows are in `rows`, such as the rows of a space. */
export function positionsAmong(bits: RowBits, rows: Int32Array): Int32Array {
  const selected = TypedFastBitSet.fromWords(bits);
  return indicesWhere(rows.length, (position) => selected.has(rows[position]));
}
