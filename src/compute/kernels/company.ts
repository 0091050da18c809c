// Rows' nearest few references, from the lines of closeness.ts. A *key* is an entry of a line whose lowest bits
// hold the reference's place, so that one whole number sorts both.
import { float, int, setFloat, setInt } from './arrays';
import { GROUP_SIZE } from './company-layout';
import { distanceBlock } from './distances';
import { rowBytes } from './ruler';

/** How much of a line is sifted before the reach is looked at again. */
const STRETCH_BYTES = 256;

/**
 * Lets the references placed from `start` to `end` into `keys`, which has an ascending list of `size` vectors for
 * each group, and writes out `size` members for each row. That part of the lines is used up.
 */
export function admitNearest(
  lines: usize,
  lineLength: i32,
  rowCount: i32,
  start: i32,
  end: i32,
  keys: usize,
  size: i32,
  order: usize,
  members: usize,
): void {
  const placeBits = <i32>(u32.MAX_VALUE >>> clz(lineLength));
  for (let first = 0; first < rowCount; first += GROUP_SIZE) {
    const list = keys + ((<usize>first * size) << 2);
    admitToGroup(lines + ((<usize>first * lineLength) << 2), start, end, placeBits, list, size);
    for (let lane = 0; lane < GROUP_SIZE; lane++) {
      for (let rank = 0; rank < size; rank++) {
        const place = min(end - 1, int(list, GROUP_SIZE * rank + lane) & placeBits);
        setInt(members, (first + lane) * size + rank, int(order, place));
      }
    }
  }
}

/** Keys that are within any row's reach queue up at the start of the line, and go in four at a time. */
function admitToGroup(line: usize, start: i32, end: i32, placeBits: i32, list: usize, size: i32): void {
  const last = list + ((<usize>(size - 1)) << 4);
  const lineEnd = line + ((<usize>end) << 4);
  const distanceBits = i32x4.splat(i32.MAX_VALUE ^ placeBits);
  let place = i32x4.splat(start);
  let head = line + ((<usize>start) << 4);
  let tail = head;
  for (let at = head; at < lineEnd;) {
    const reach = v128.load(last);
    for (const stop = min(lineEnd, at + STRETCH_BYTES); at < stop; at += 16) {
      const key = v128.or(v128.and(v128.load(at), distanceBits), place);
      v128.store(tail, key);
      tail += (i32x4.bitmask(i32x4.gt_s(reach, key)) + 15) & 16;
      place = i32x4.add(place, i32x4.splat(1));
    }
    for (; head + 64 <= tail; head += 64)
      insert(list, last, v128.load(head), v128.load(head, 16), v128.load(head, 32), v128.load(head, 48));
  }
  const none = i32x4.splat(i32.MAX_VALUE);
  if (head < tail)
    insert(
      list,
      last,
      v128.load(head),
      head + 16 < tail ? v128.load(head, 16) : none,
      head + 32 < tail ? v128.load(head, 32) : none,
      none,
    );
}

/** Each rank keeps the least of its own key and the four, and passes the others on: no branch to mispredict. */
// @inline
function insert(list: usize, last: usize, a: v128, b: v128, c: v128, d: v128): void {
  for (let rank = list; rank <= last; rank += 16) {
    const own = v128.load(rank);
    const afterA = i32x4.min_s(own, a);
    const afterB = i32x4.min_s(afterA, b);
    const afterC = i32x4.min_s(afterB, c);
    v128.store(rank, i32x4.min_s(afterC, d));
    a = i32x4.max_s(own, a);
    b = i32x4.max_s(afterA, b);
    c = i32x4.max_s(afterB, c);
    d = i32x4.max_s(afterC, d);
  }
}

/** Each row's mean distance to the first `count` of its `size` members. `work` holds `count` floats. */
export function meanDistances(
  ruler: usize,
  rows: usize,
  rowCount: i32,
  values: usize,
  members: usize,
  size: i32,
  count: i32,
  work: usize,
  out: usize,
): void {
  for (let row = 0; row < rowCount; row++, rows += rowBytes(ruler), members += (<usize>size) << 2) {
    distanceBlock(ruler, rows, 0, 1, values, members, count, work);
    let total: f64 = 0;
    for (let rank = 0; rank < count; rank++) total += float(work, rank);
    setFloat(out, row, total / count);
  }
}
