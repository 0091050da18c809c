// Loops over columns on the pool. Sending a thread 20,000 arrays takes longer than most work on them does, so
// they go as places in the few buffers that they lie in.
import type { Compute } from '../compute/compute';
import { defineTask } from '../compute/task';

export type CellArray = Float64Array | Int32Array;

/** Arrays of one length. */
export interface Packed {
  length: number;
  buffers: ArrayBufferLike[];
  /** For each array: its buffer, its offset there, and the bytes of an element. */
  places: Uint32Array;
}

const CELLS_PER_BLOCK = 250_000;

export function pack(arrays: CellArray[]): Packed {
  const buffers = new Map<ArrayBufferLike, number>();
  const places = new Uint32Array(3 * arrays.length);
  arrays.forEach(({ buffer, byteOffset, BYTES_PER_ELEMENT }, i) => {
    if (!buffers.has(buffer)) buffers.set(buffer, buffers.size);
    places[3 * i] = buffers.get(buffer)!;
    places[3 * i + 1] = byteOffset;
    places[3 * i + 2] = BYTES_PER_ELEMENT;
  });
  return { length: arrays.at(0)?.length ?? 0, buffers: [...buffers.keys()], places };
}

export function unpack({ length, buffers, places }: Packed, i: number): CellArray {
  const buffer = buffers[places[3 * i]];
  const offset = places[3 * i + 1];
  return places[3 * i + 2] === 8
    ? new Float64Array(buffer, offset, length)
    : new Int32Array(buffer, offset, length);
}

/** A function that gives `work`'s result for each of some columns' cells, on every core. */
export function defineColumnLoop<Cells extends CellArray, Result>(
  name: string,
  work: (cells: Cells) => Result,
): (columns: Cells[], compute: Compute) => Result[] {
  const task = defineTask(name, (packed: Packed, { start, end }) =>
    Array.from({ length: end - start }, (_, i) => work(unpack(packed, start + i) as Cells)),
  );
  return (columns, compute) => {
    const packed = pack(columns);
    return compute.parallel(task, packed, columns.length, columnsPerBlock(packed.length)).flat();
  };
}

export function columnsPerBlock(rowCount: number): number {
  // Even a column of a few rows takes some time.
  return Math.ceil(CELLS_PER_BLOCK / (rowCount + 100));
}
