// Ranks references by their distance from rows, in float32. That only picks a row's company, whose distances are
// then measured in full. A group of rows gets a *line*: for each reference a vector, with a lane for each row.
import { float, int } from './arrays';
import { GROUP_SIZE, PANEL_SIZE } from './company-layout';
import { reducedDistances } from './distances';
import { Measure } from './layout';
import { measureOf, numberBytes, rowBytes, weightsOf } from './ruler';

enum Term {
  /** Half of |x − y| is max(x, y) − x/2 − y/2, which leaves one operation a pair. */
  Greater,
  Mismatch,
  /** Gower's gap, which is the slot's whole weight where a value is missing. */
  CappedGap,
  /** Takes the weight that only the row lacks from the weight that the reference has. */
  Unshared,
}

const PANEL_STEP: usize = 4 * PANEL_SIZE;
/** A group holds two vectors a slot: its rows' values, and the weight. */
const GROUP_STEP: usize = 32;
/** This share of the weight, far above any rounding error, counts as a mismatch: rows that share nothing are 1 apart. */
const LEAST_WEIGHT: f32 = 1e-5;

/** A panel has a head before its slots. */
export function fillPanels(ruler: usize, values: usize, order: usize, count: i32, panels: usize): void {
  const bytes = rowBytes(ruler);
  const isGower = measureOf(ruler) === Measure.Gower;
  for (let place = 0; place < count; place++) {
    const panel = panels + <usize>(place / PANEL_SIZE) * ((bytes >> 3) + 1) * PANEL_STEP;
    const row = values + <usize>int(order, place) * bytes;
    narrowRow(
      isGower,
      weightsOf(ruler),
      row,
      numberBytes(ruler),
      bytes,
      panel + ((place % PANEL_SIZE) << 2),
      PANEL_STEP,
    );
  }
}

/** For Manhattan distance, or Gower's without floors, on slots of about unit range. `group` is room for one. */
export function rankByPanels(
  ruler: usize,
  rows: usize,
  rowCount: i32,
  panels: usize,
  lineLength: i32,
  group: usize,
  lines: usize,
): void {
  const bytes = rowBytes(ruler);
  const numbers = numberBytes(ruler);
  const slots = bytes >> 3;
  const isGower = measureOf(ruler) === Measure.Gower;
  let allWeight: f32 = 0;
  for (let slot: usize = 0; slot < slots; slot++) {
    const weight = <f32>float(weightsOf(ruler), <i32>slot);
    v128.store(group + (slot + 1) * GROUP_STEP, f32x4.splat(isGower ? weight : weight / 2), 16);
    allWeight += weight;
  }
  for (let first = 0; first < rowCount; first += GROUP_SIZE) {
    for (let lane = 0; lane < min(GROUP_SIZE, rowCount - first); lane++)
      narrowRow(
        isGower,
        weightsOf(ruler),
        rows + <usize>(first + lane) * bytes,
        numbers,
        bytes,
        group + (lane << 2),
        GROUP_STEP,
      );
    const line = lines + ((<usize>first * lineLength) << 2);
    if (isGower) {
      sweep(Term.CappedGap, group, panels, slots, 0, slots, 0, line, lineLength);
      sweep(Term.Unshared, group, panels, slots, 0, slots, allWeight, line, lineLength);
    } else {
      sweep(Term.Greater, group, panels, slots, 0, numbers >> 3, 0, line, lineLength);
      if (numbers < bytes)
        sweep(Term.Mismatch, group, panels, slots, numbers >> 3, slots, 0, line, lineLength);
    }
  }
}

/** For any distance. `selves` is 0, or has each row's own place in `order` or -1. `work` holds `count` floats. */
export function rankByDistance(
  ruler: usize,
  rows: usize,
  rowCount: i32,
  selves: usize,
  values: usize,
  order: usize,
  count: i32,
  lineLength: i32,
  work: usize,
  lines: usize,
): void {
  for (let row = 0; row < rowCount; row++) {
    reducedDistances(ruler, rows + <usize>row * rowBytes(ruler), values, order, count, work);
    // A wild row is far from everything. Less the least, its distances still differ in their leading bits.
    const self = selves ? int(selves, row) : -1;
    let least = Infinity;
    for (let place = 0; place < count; place++) {
      if (float(work, place) < least && place !== self) least = float(work, place);
    }
    const lane = row % GROUP_SIZE;
    const line = lines + ((<usize>(row - lane) * lineLength + lane) << 2);
    for (let place = 0; place < count; place++)
      store<f32>(line + (place << 4), <f32>(float(work, place) - least));
  }
}

/** Writes a head and the slots, `step` bytes apart. The head is Gower's known weight, or minus half the numbers' sum. */
// @inline
function narrowRow(
  isGower: bool,
  weights: usize,
  row: usize,
  numbers: usize,
  bytes: usize,
  head: usize,
  step: usize,
): void {
  let total: f64 = 0;
  for (let at: usize = 0, out = head + step; at < bytes; at += 8, out += step) {
    let value = load<f64>(row + at);
    if (isGower) {
      value *= load<f64>(weights + at);
      if (!isNaN(value)) total += load<f64>(weights + at);
    } else if (at < numbers) total -= 0.5 * value;
    store<f32>(out, <f32>value);
  }
  store<f32>(head, <f32>total);
}

/** Sums a term over the slots from `from` to `to`, for a group and every panel. */
// @inline
function sweep(
  term: Term,
  group: usize,
  panel: usize,
  slots: usize,
  from: usize,
  to: usize,
  allWeight: f32,
  line: usize,
  lineLength: i32,
): void {
  const groupEnd = group + (to + 1) * GROUP_STEP;
  for (
    const end = line + (lineLength << 4);
    line < end;
    line += 16 * PANEL_SIZE, panel += (slots + 1) * PANEL_STEP
  ) {
    let a = opening(term, group, panel, 0);
    let b = opening(term, group, panel, 1);
    let c = opening(term, group, panel, 2);
    let d = opening(term, group, panel, 3);
    let e = opening(term, group, panel, 4);
    let f = opening(term, group, panel, 5);
    let at = panel + (from + 1) * PANEL_STEP;
    for (let own = group + (from + 1) * GROUP_STEP; own < groupEnd; own += GROUP_STEP, at += PANEL_STEP) {
      const x = v128.load(own);
      if (term === Term.Unshared && i32x4.bitmask(f32x4.ne(x, x)) === 0) continue;
      const weight = term === Term.Greater ? x : v128.load(own, 16);
      a = fold(term, a, x, v128.load32_splat(at), weight);
      b = fold(term, b, x, v128.load32_splat(at, 4), weight);
      c = fold(term, c, x, v128.load32_splat(at, 8), weight);
      d = fold(term, d, x, v128.load32_splat(at, 12), weight);
      e = fold(term, e, x, v128.load32_splat(at, 16), weight);
      f = fold(term, f, x, v128.load32_splat(at, 20), weight);
    }
    v128.store(line, closing(term, a, line, 0, allWeight));
    v128.store(line, closing(term, b, line, 1, allWeight), 16);
    v128.store(line, closing(term, c, line, 2, allWeight), 32);
    v128.store(line, closing(term, d, line, 3, allWeight), 48);
    v128.store(line, closing(term, e, line, 4, allWeight), 64);
    v128.store(line, closing(term, f, line, 5, allWeight), 80);
  }
}

// @inline
function opening(term: Term, group: usize, panel: usize, index: i32): v128 {
  if (term === Term.Mismatch || term === Term.CappedGap) return f32x4.splat(0);
  const head = v128.load32_splat(panel + (index << 2));
  return term === Term.Greater ? f32x4.add(v128.load(group), head) : head;
}

// @inline
function fold(term: Term, total: v128, x: v128, y: v128, weight: v128): v128 {
  if (term === Term.Greater) return f32x4.add(total, f32x4.pmax(x, y));
  if (term === Term.Mismatch) return f32x4.add(total, v128.and(f32x4.ne(x, y), weight));
  if (term === Term.Unshared)
    return f32x4.sub(total, v128.and(f32x4.eq(y, y), v128.and(f32x4.ne(x, x), weight)));
  // Clearing the sign by a mask is quicker than `abs`.
  return f32x4.add(total, f32x4.pmin(weight, v128.and(f32x4.sub(x, y), i32x4.splat(i32.MAX_VALUE))));
}

/** The second term of a distance is joined to the first, which is in the line. */
// @inline
function closing(term: Term, total: v128, line: usize, index: i32, allWeight: f32): v128 {
  if (term === Term.CappedGap) return total;
  if (term === Term.Greater) return f32x4.pmax(f32x4.splat(0), total);
  const first = v128.load(line + (index << 4));
  if (term === Term.Mismatch) return f32x4.add(first, total);
  const counted = f32x4.add(total, f32x4.splat(LEAST_WEIGHT * allWeight));
  const gaps = f32x4.add(f32x4.sub(first, f32x4.splat(allWeight)), counted);
  return f32x4.pmax(f32x4.splat(0), f32x4.div(gaps, counted));
}
