import { TypedFastBitSet } from 'typedfastbitset';

/** Some of the table's rows, a bit for each: a million take 125 kB, so they travel with every request. */
export type RowBits = Uint32Array;

export function packRows(rows: Iterable<number>): RowBits {
  return new TypedFastBitSet(rows).words;
}

/** In the table's order. */
export function unpackRows(bits: RowBits): Int32Array {
  return Int32Array.from(TypedFastBitSet.fromWords(bits).array());
}
