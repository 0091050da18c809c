// A sketch is a row rounded to 16-bit integers. Two sketches are never much farther apart than their rows, so
// cheap integer dot products rule out most pairs, and the rest are measured exactly. It is a series of 32-bit
// words in segments: minus half the segment's squared length, then its coordinates, two to a word.
import { float, setFloat } from './arrays';
import { SKETCH_LEVELS, SKETCH_RADIUS } from './layout';
import { numberBytes, rowBytes, weightsOf } from './ruler';

/** Far pairs show themselves early, so the screen looks at its sums after this many coordinates. */
const SEGMENT = 32;

export function sketchWords(width: i32): i32 {
  return (width >> 1) + (width + SEGMENT - 1) / SEGMENT;
}

/**
 * Writes a row's sketch, its words `step` bytes apart. `frame` is the scale, then for each slot its centre or,
 * for a category, how many coordinates its levels are folded into. `work` holds `width` floats.
 */
export function sketchRow(
  ruler: usize,
  frame: usize,
  row: usize,
  width: i32,
  work: usize,
  out: usize,
  step: usize,
): void {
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
  for (let i = 0; i < width; out += step) {
    const head = out;
    let total = 0;
    for (const end = min(width, i + SEGMENT); i < end; i += 2) {
      const x = <i32>nearest(float(work, i) * scale);
      const y = <i32>nearest(float(work, i + 1) * scale);
      store<i32>((out += step), (x & 0xffff) | (y << 16));
      total += x * x + y * y;
    }
    store<i32>(head, -(total >> 1));
  }
}

/** Sketches the rows from `start` to `end` into panels, each of which interleaves the words of eight rows. */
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
  for (let row = start; row < end; row++) {
    const lane = panels + ((<usize>(row & ~7) * sketchWords(width) + (row & 7)) << 2);
    sketchRow(ruler, frame, values + <usize>row * rowBytes(ruler), width, work, lane, 32);
  }
}

/** The least score of any row within the squared distance `reach`. A score is minus half a squared distance. */
export function passMark(frame: usize, width: i32, reach: f64): i32 {
  // Rounding moves each of the two sketches by at most half a unit a coordinate.
  const radius = sqrt(reach) * float(frame, 0) + sqrt(<f64>width) + 0.01;
  return <i32>max(floor(-0.5 * radius * radius), <f64>i32.MIN_VALUE);
}

/**
 * Scores a panel against four sketches, each followed by its mark. Gives a byte for each, with a bit for each
 * row that reaches the mark. `isAlone`, a constant, compiles all but the first sketch away.
 */
// @inline
export function screenPanel(
  panel: usize,
  bytes: usize,
  isAlone: bool,
  a: usize,
  b: usize,
  c: usize,
  d: usize,
): u32 {
  let lowA = i32x4.splat(0);
  let highA = lowA;
  let lowB = lowA;
  let highB = lowA;
  let lowC = lowA;
  let highC = lowA;
  let lowD = lowA;
  let highD = lowA;
  let at: usize = 0;
  let passed: u32;
  do {
    const end = min(bytes, at + 4 + 2 * SEGMENT);
    let low = v128.load(panel);
    let high = v128.load(panel, 16);
    let word = v128.load32_splat(a + at);
    lowA = i32x4.add(lowA, i32x4.add(low, word));
    highA = i32x4.add(highA, i32x4.add(high, word));
    if (!isAlone) {
      word = v128.load32_splat(b + at);
      lowB = i32x4.add(lowB, i32x4.add(low, word));
      highB = i32x4.add(highB, i32x4.add(high, word));
      word = v128.load32_splat(c + at);
      lowC = i32x4.add(lowC, i32x4.add(low, word));
      highC = i32x4.add(highC, i32x4.add(high, word));
      word = v128.load32_splat(d + at);
      lowD = i32x4.add(lowD, i32x4.add(low, word));
      highD = i32x4.add(highD, i32x4.add(high, word));
    }
    for (at += 4, panel += 32; at < end; at += 4, panel += 32) {
      low = v128.load(panel);
      high = v128.load(panel, 16);
      word = v128.load32_splat(a + at);
      lowA = i32x4.add(lowA, i32x4.dot_i16x8_s(low, word));
      highA = i32x4.add(highA, i32x4.dot_i16x8_s(high, word));
      if (isAlone) continue;
      word = v128.load32_splat(b + at);
      lowB = i32x4.add(lowB, i32x4.dot_i16x8_s(low, word));
      highB = i32x4.add(highB, i32x4.dot_i16x8_s(high, word));
      word = v128.load32_splat(c + at);
      lowC = i32x4.add(lowC, i32x4.dot_i16x8_s(low, word));
      highC = i32x4.add(highC, i32x4.dot_i16x8_s(high, word));
      word = v128.load32_splat(d + at);
      lowD = i32x4.add(lowD, i32x4.dot_i16x8_s(low, word));
      highD = i32x4.add(highD, i32x4.dot_i16x8_s(high, word));
    }
    const failedA = failures(lowA, highA, a + bytes);
    if (isAlone) {
      passed = 255 ^ i16x8.bitmask(failedA);
      continue;
    }
    const failedAB = i8x16.narrow_i16x8_s(failedA, failures(lowB, highB, b + bytes));
    const failedCD = i8x16.narrow_i16x8_s(failures(lowC, highC, c + bytes), failures(lowD, highD, d + bytes));
    passed = ~(i8x16.bitmask(failedAB) | (i8x16.bitmask(failedCD) << 16));
  } while (passed !== 0 && at < bytes);
  return passed;
}

// @inline
function failures(low: v128, high: v128, markAt: usize): v128 {
  const mark = v128.load32_splat(markAt);
  return i16x8.narrow_i32x4_s(i32x4.gt_s(mark, low), i32x4.gt_s(mark, high));
}
