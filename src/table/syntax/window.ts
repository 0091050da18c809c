import type { Compute } from '../../compute/compute';
import { LINE_FEED } from '../../compute/kernels/bytes';

/** The kernels search 16 bytes at a time, and stop only at a line end. */
const PADDING = 17;

/** Part of a file, copied to where the kernels can read it. */
export function windowOn(
  bytes: Uint8Array,
  start: number,
  end: number,
  compute: Compute,
): Uint8Array<SharedArrayBuffer> {
  const part = bytes.subarray(start, end);
  // V8 copies shared memory a byte at a time, unless both sides are aligned alike.
  const shift = part.byteOffset % 8;
  const copy = compute
    .allocate<Uint8Array<SharedArrayBuffer>>(Uint8Array, shift + part.length + PADDING)
    .subarray(shift);
  copy.set(part);
  return copy.fill(LINE_FEED, part.length).subarray(0, part.length);
}
