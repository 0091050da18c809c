// The clusters whose means are cheapest to merge with. Sketches rule out most, and the rest are measured.
import { float, int, setFloat, setInt } from './arrays';
import { reducedDistances } from './distances';
import { rowBytes } from './ruler';
import { passMark, SEGMENT, sketchWords } from './sketch';

/**
 * Fills an empty shortlist with the cheapest of the clusters that are older than the one at `place`. A cost is a
 * squared distance, which for Ward's linkage grows with the sizes. `work` holds 24 floats.
 */
export function shortlistPartners(
  ruler: usize,
  means: usize,
  sizes: usize,
  nodes: usize,
  count: i32,
  panels: usize,
  frame: usize,
  width: i32,
  isWard: bool,
  place: i32,
  partners: usize,
  costs: usize,
  length: i32,
  work: usize,
): void {
  const panelBytes = (<usize>sketchWords(width)) << 5;
  const sketch = panels + <usize>(place >> 3) * panelBytes + ((<usize>(place & 7)) << 2);
  const size = float(sizes, place);
  const leastGrowth = isWard ? wardGrowth(size, 1) : 1;
  const waiting = work + 128;
  let waitingCount = 0;
  let mark = i32.MIN_VALUE;
  // Starting at its own panel finds near partners early if the table is sorted.
  for (let first = place & ~7, left = (count + 7) >> 3; left > 0; left--) {
    let passed = screen(panels + <usize>(first >> 3) * panelBytes, sketch, panelBytes, mark);
    for (; passed !== 0; passed &= passed - 1) {
      const other = first + ctz(passed);
      if (other < count && int(nodes, other) < int(nodes, place)) setInt(waiting, waitingCount++, other);
    }
    first = first + 8 < count ? first + 8 : 0;
    if (waitingCount < 8 && left > 1) continue;

    reducedDistances(ruler, means + <usize>place * rowBytes(ruler), means, waiting, waitingCount, work);
    for (let i = 0; i < waitingCount; i++) {
      const other = int(waiting, i);
      const cost = float(work, i) * (isWard ? wardGrowth(size, float(sizes, other)) : 1);
      if (cost < float(costs, length - 1)) admit(partners, costs, length, int(nodes, other), cost);
    }
    waitingCount = 0;
    mark = passMark(frame, width, float(costs, length - 1) / leastGrowth);
  }
}

function wardGrowth(size: f64, otherSize: f64): f64 {
  return (2 * size * otherSize) / (size + otherSize);
}

/** `screenPanel` for one sketch, itself in a panel: a bit for each of the eight rows that reaches the mark. */
// @inline
function screen(panel: usize, sketch: usize, panelBytes: usize, mark: i32): i32 {
  const marks = i32x4.splat(mark);
  let low = i32x4.splat(0);
  let high = low;
  let at: usize = 0;
  let passed: i32;
  do {
    const end = min(panelBytes, at + 32 + 16 * SEGMENT);
    let word = v128.load32_splat(sketch + at);
    low = i32x4.add(low, i32x4.add(v128.load(panel + at), word));
    high = i32x4.add(high, i32x4.add(v128.load(panel + at, 16), word));
    for (at += 32; at < end; at += 32) {
      word = v128.load32_splat(sketch + at);
      low = i32x4.add(low, i32x4.dot_i16x8_s(v128.load(panel + at), word));
      high = i32x4.add(high, i32x4.dot_i16x8_s(v128.load(panel + at, 16), word));
    }
    passed = 255 ^ i16x8.bitmask(i16x8.narrow_i32x4_s(i32x4.gt_s(marks, low), i32x4.gt_s(marks, high)));
  } while (passed !== 0 && at < panelBytes);
  return passed;
}

function admit(partners: usize, costs: usize, length: i32, partner: i32, cost: f64): void {
  let rank = length - 1;
  for (; rank > 0 && float(costs, rank - 1) > cost; rank--) {
    setFloat(costs, rank, float(costs, rank - 1));
    setInt(partners, rank, int(partners, rank - 1));
  }
  setFloat(costs, rank, cost);
  setInt(partners, rank, partner);
}
