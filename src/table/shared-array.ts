import type { Compute } from '../compute/compute';
import { requireRoom } from '../compute/room';

interface ArrayType<Values> {
  new (buffer: SharedArrayBuffer): Values;
  BYTES_PER_ELEMENT: number;
}

/** Zeros in a shared buffer of their own, which is freed when no thread refers to it any more. */
export function sharedArray<Values>(type: ArrayType<Values>, length: number): Values {
  requireRoom(length * type.BYTES_PER_ELEMENT);
  return new type(new SharedArrayBuffer(length * type.BYTES_PER_ELEMENT));
}

/** The parts end to end, in a shared buffer. */
export function sharedJoin(parts: Uint8Array[], compute?: Compute): Uint8Array {
  const joined = sharedArray(
    Uint8Array,
    parts.reduce((total, { length }) => total + length, 0),
  );
  let filled = 0;
  for (const part of parts) {
    compute?.checkpoint();
    joined.set(part, filled);
    filled += part.length;
  }
  return joined;
}

/** The same bytes with Node's fast searching and decoding. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
