// Numbers the different runs of some bytes, so that only one of each need become a string.
import { int, setInt } from './arrays';

const MIXER: u64 = ((<u64>0x2545f491) << 32) + 0x4f6cdd1d;

/**
 * The number of the run from `start` to `end`: 0 if it is empty, and otherwise the next one when it is first met.
 * `bounds` gets each one's two offsets. `slots` is a hash table of `mask` + 1 zeros, and then their count.
 */
export function numberSpelling(
  bytes: usize,
  start: usize,
  end: usize,
  bounds: usize,
  slots: usize,
  mask: i32,
): i32 {
  if (start === end) return 0;
  const length = <i32>(end - start);
  let hash: u64 = 0;
  for (let i = 0; i < length; i += 8) hash = (hash ^ (hash >> 29) ^ wordAt(start + i, length - i)) * MIXER;
  hash = (hash ^ (hash >> 32)) * MIXER;

  let slot = (<i32>(hash >> 32)) & mask;
  for (; int(slots, slot) > 0; slot = (slot + 1) & mask) {
    const known = int(slots, slot);
    const from = int(bounds, 2 * known);
    if (int(bounds, 2 * known + 1) - from === length && areEqual(bytes + from, start, length)) return known;
  }
  const spelling = int(slots, mask + 1) + 1;
  setInt(slots, mask + 1, spelling);
  setInt(slots, slot, spelling);
  setInt(bounds, 2 * spelling, <i32>(start - bytes));
  setInt(bounds, 2 * spelling + 1, <i32>(end - bytes));
  return spelling;
}

// @inline
function areEqual(a: usize, b: usize, length: i32): bool {
  let i = 0;
  while (i < length && wordAt(a + i, length - i) === wordAt(b + i, length - i)) i += 8;
  return i >= length;
}

/** Eight bytes, or as many as are left. */
// @inline
function wordAt(address: usize, left: i32): u64 {
  const spareBits: u64 = 64 - 8 * min(left, 8);
  return load<u64>(address) << spareBits;
}
