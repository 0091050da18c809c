// A row's nearest few among at most 4,096 references, from its distances to all of them.
import { float, int, setFloat, setInt } from './arrays';

/** A key is a distance whose lowest bits hold the reference, so that one number sorts both. */
const REFERENCE_BITS: u64 = 4095;

/**
 * Lets the references from `start` to `end` into `keys`, an ascending list of even `size`, and writes the list
 * out as members and distances.
 */
export function admitNearest(
  line: usize,
  start: i32,
  end: i32,
  keys: usize,
  size: i32,
  members: usize,
  distances: usize,
): void {
  const keysEnd = keys + ((<usize>size) << 3);
  let reach = float(keys, size - 1);
  for (let reference = start; reference < end; reference++) {
    const distance = float(line, reference);
    if (distance >= reach) continue;
    // Every place takes the middle of its key, the one before it and the new one: no branch to mispredict.
    const key = i64x2.splat((reinterpret<u64>(distance) & ~REFERENCE_BITS) | (<u64>reference));
    let earlier = f64x2.splat(-Infinity);
    let placed = earlier;
    for (let at = keys; at < keysEnd; at += 16) {
      const pair = v128.load(at);
      placed = f64x2.pmin(pair, f64x2.pmax(v128.shuffle<f64>(earlier, pair, 1, 2), key));
      v128.store(at, placed);
      earlier = pair;
    }
    reach = f64x2.extract_lane(placed, 1);
  }
  for (let rank = 0; rank < size; rank++) {
    const bits = reinterpret<u64>(float(keys, rank));
    setInt(members, rank, <i32>(bits & REFERENCE_BITS));
    setFloat(distances, rank, reinterpret<f64>(bits & ~REFERENCE_BITS));
  }
}

/** Each slot's mean and standard deviation over some rows, passing over NaN. Without a value they are NaN and 0. */
export function summarizeRows(
  values: usize,
  stride: i32,
  rows: usize,
  count: i32,
  means: usize,
  deviations: usize,
): void {
  const bytes = (<usize>stride) << 3;
  for (let at: usize = 0; at < bytes; at += 16) {
    let total = f64x2.splat(0);
    let squares = total;
    let present = total;
    for (let i = 0; i < count; i++) {
      const pair = v128.load(values + <usize>int(rows, i) * bytes + at);
      const isPresent = f64x2.eq(pair, pair);
      const known = v128.and(pair, isPresent);
      total = f64x2.add(total, known);
      squares = f64x2.add(squares, f64x2.mul(known, known));
      present = f64x2.add(present, v128.and(f64x2.splat(1), isPresent));
    }
    const mean = f64x2.div(total, present);
    const variance = f64x2.sub(f64x2.div(squares, present), f64x2.mul(mean, mean));
    v128.store(means + at, mean);
    v128.store(deviations + at, f64x2.sqrt(f64x2.pmax(f64x2.splat(0), variance)));
  }
}
