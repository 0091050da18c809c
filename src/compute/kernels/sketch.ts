// A sketch is a row rounded to 16-bit integers. Two sketches are never much farther apart than their rows, so
// cheap integer dot products rule out most pairs, and the rest are measured exactly.
import { float, setFloat, setInt } from './arrays';
import { SKETCH_LEVELS, SKETCH_RADIUS } from './layout';
import { numberBytes, rowBytes, weightsOf } from './ruler';

/**
 * Writes a row's sketch and gives its squared length. `frame` is the scale, then for each slot its centre or,
 * for a category, how many coordinates its levels are folded into. `work` holds `width` floats.
 */
export function sketchRow(ruler: usize, frame: usize, row: usize, width: i32, work: usize, out: usize): i32 {
  const numbers = <i32>(numberBytes(ruler) >> 3);
  const slots = <i32>(rowBytes(ruler) >> 3);
  let squaredLength: f64 = 0;
  for (let slot = 0; slot < numbers; slot++) {
    const offset = float(row, slot) - float(frame, slot + 1);
    setFloat(work, slot, offset);
    squaredLength += offset * offset;
  }
  for (let i = numbers; i < width; i++) setFloat(work, i, 0);
  for (let slot = numbers, first = numbers; slot < slots && first < width; slot++) {
    const height = float(weightsOf(ruler), slot) * Math.SQRT1_2;
    setFloat(work, first + (<i32>float(row, slot) % SKETCH_LEVELS), height);
    squaredLength += height * height;
    first += <i32>float(frame, slot + 1);
  }

  // Pulling far rows in to the radius brings no two rows farther apart, so the bound holds for them too.
  const scale = min(float(frame, 0), <f64>SKETCH_RADIUS / sqrt(squaredLength));
  let total = 0;
  for (let i = 0; i < width; i++) {
    const rounded = <i32>nearest(float(work, i) * scale);
    store<i16>(out + ((<usize>i) << 1), rounded);
    total += rounded * rounded;
  }
  return total;
}

/** A panel holds eight rows: minus half their squared lengths, then their coordinates, two at a time. */
export function panelBytes(width: i32): usize {
  return 32 + ((<usize>width) << 4);
}

/** Sketches the rows from `start` to `end` into their panels. `work` holds `2 * width` floats. */
export function sketchPanels(
  ruler: usize,
  frame: usize,
  values: usize,
  start: i32,
  end: i32,
  width: i32,
  work: usize,
  panels: usize,
): void {
  const sketch = work + ((<usize>width) << 3);
  for (let row = start; row < end; row++) {
    const panel = panels + <usize>(row >> 3) * panelBytes(width);
    const squaredLength = sketchRow(ruler, frame, values + <usize>row * rowBytes(ruler), width, work, sketch);
    setInt(panel, row & 7, -(squaredLength >> 1));
    for (let pair = 0; pair < width >> 1; pair++) {
      setInt(panel, 8 + pair * 8 + (row & 7), load<i32>(sketch + ((<usize>pair) << 2)));
    }
  }
}

/** The least panel score of any row within the squared distance `reach` of a query. */
export function passMark(frame: usize, width: i32, squaredLength: i32, reach: f64): i32 {
  // Rounding moves each of the two sketches by at most half a unit a coordinate.
  const radius = sqrt(reach) * float(frame, 0) + sqrt(<f64>width) + 0.01;
  return <i32>max(floor((<f64>squaredLength - radius * radius) * 0.5), <f64>i32.MIN_VALUE);
}

/** Scores a panel against four sketches. Gives a byte for each, with a bit for each row that reaches its mark. */
// @inline
export function screenPanel(panel: usize, width: i32, a: usize, b: usize, c: usize, d: usize): u32 {
  let lowA = v128.load(panel);
  let highA = v128.load(panel, 16);
  let lowB = lowA;
  let highB = highA;
  let lowC = lowA;
  let highC = highA;
  let lowD = lowA;
  let highD = highA;
  const bytes = (<usize>width) << 1;
  for (let at: usize = 0, column = panel; at < bytes; at += 4, column += 32) {
    const low = v128.load(column, 32);
    const high = v128.load(column, 48);
    let pair = v128.load32_splat(a + at);
    lowA = i32x4.add(lowA, i32x4.dot_i16x8_s(low, pair));
    highA = i32x4.add(highA, i32x4.dot_i16x8_s(high, pair));
    pair = v128.load32_splat(b + at);
    lowB = i32x4.add(lowB, i32x4.dot_i16x8_s(low, pair));
    highB = i32x4.add(highB, i32x4.dot_i16x8_s(high, pair));
    pair = v128.load32_splat(c + at);
    lowC = i32x4.add(lowC, i32x4.dot_i16x8_s(low, pair));
    highC = i32x4.add(highC, i32x4.dot_i16x8_s(high, pair));
    pair = v128.load32_splat(d + at);
    lowD = i32x4.add(lowD, i32x4.dot_i16x8_s(low, pair));
    highD = i32x4.add(highD, i32x4.dot_i16x8_s(high, pair));
  }
  const failedAB = i8x16.narrow_i16x8_s(failures(lowA, highA, a + bytes), failures(lowB, highB, b + bytes));
  const failedCD = i8x16.narrow_i16x8_s(failures(lowC, highC, c + bytes), failures(lowD, highD, d + bytes));
  return ~(i8x16.bitmask(failedAB) | (i8x16.bitmask(failedCD) << 16));
}

/** A query's mark follows its sketch. */
// @inline
function failures(low: v128, high: v128, markAt: usize): v128 {
  const mark = v128.load32_splat(markAt);
  return i16x8.narrow_i32x4_s(i32x4.gt_s(mark, low), i32x4.gt_s(mark, high));
}
