// Every distance in Kindred is measured here. A *reduced* distance lacks the final root: it is cheaper, and
// ranks pairs the same way.
import { firstLanes, float, int, secondLanes, setFloat, setInt, sumLanes, whole } from './arrays';
import { addHybridTerms, hybridPair } from './hybrid';
import { Measure, RulerField } from './layout';
import { pow } from './powers';
import { field, measureOf, numberBytes, rowBytes, weightsOf } from './ruler';

/** One line of `out` for each query. Either list of rows may be 0, for the first rows in order. */
export function distanceBlock(
  ruler: usize,
  queryValues: usize,
  queryRows: usize,
  queryCount: i32,
  values: usize,
  rows: usize,
  count: i32,
  out: usize,
): void {
  for (let i = 0; i < queryCount; i++) {
    const line = out + ((<usize>i * count) << 3);
    reducedDistances(ruler, rowAt(queryValues, queryRows, i, rowBytes(ruler)), values, rows, count, line);
    finishDistances(ruler, line, count);
  }
}

export function reducedDistances(
  ruler: usize,
  query: usize,
  values: usize,
  rows: usize,
  count: i32,
  out: usize,
): void {
  // Inlining with a constant measure gives each formula a loop of its own, free of branches.
  const measure = measureOf(ruler);
  if (measure <= Measure.HalfSquared) sweep(Measure.Euclidean, ruler, query, values, rows, count, out);
  else if (measure === Measure.Manhattan) sweep(Measure.Manhattan, ruler, query, values, rows, count, out);
  else if (measure === Measure.Relation) sweep(Measure.Relation, ruler, query, values, rows, count, out);
  else if (measure === Measure.Chebyshev) sweep(Measure.Chebyshev, ruler, query, values, rows, count, out);
  else if (measure === Measure.Minkowski) sweep(Measure.Minkowski, ruler, query, values, rows, count, out);
  else if (measure === Measure.Gower) sweepGower(ruler, query, values, rows, count, out);
  else if (measure === Measure.Hybrid) sweepHybrid(ruler, query, values, rows, count, out);
  else sweepStored(ruler, query, values, rows, count, out);
}

/** Turns reduced distances into distances, in place. */
export function finishDistances(ruler: usize, distances: usize, count: i32): void {
  const measure = measureOf(ruler);
  if (measure !== Measure.Euclidean && measure !== Measure.HalfSquared && measure !== Measure.Minkowski)
    return;
  const root = 1 / field(ruler, RulerField.Order);
  for (let i = 0; i < count; i += 2) {
    const at = distances + ((<usize>i) << 3);
    let pair = v128.load(at);
    if (measure === Measure.Euclidean) pair = f64x2.sqrt(pair);
    else pair = measure === Measure.HalfSquared ? f64x2.mul(pair, f64x2.splat(0.5)) : pow(pair, root);
    storePair(distances, i, count, pair);
  }
}

/** A lower bound on the reduced distance to anything in a box: its lowest corner, then its highest. */
// @inline
export function boxBound(
  measure: i32,
  ruler: usize,
  query: usize,
  box: usize,
  numbers: usize,
  bytes: usize,
): f64 {
  const order = field(ruler, RulerField.Order);
  let total = f64x2.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    const value = v128.load(query + at);
    const nearest = f64x2.pmin(f64x2.pmax(value, v128.load(box + at)), v128.load(box + bytes + at));
    const gap =
      at < numbers ? f64x2.sub(value, nearest) : mismatch(value, nearest, v128.load(weightsOf(ruler) + at));
    total = fold(measure, total, gap, order);
  }
  return f64x2.extract_lane(join(measure, total, total), 0);
}

/** Adds each slot's own term of the distance between two rows to `totals`. */
export function addSlotTerms(ruler: usize, a: usize, b: usize, totals: usize): void {
  const measure = measureOf(ruler);
  if (measure === Measure.Hybrid) return addHybridTerms(ruler, a, b, totals);
  const bytes = rowBytes(ruler);
  const numbers = numberBytes(ruler);
  for (let at: usize = 0; at < bytes; at += 16) {
    const x = v128.load(a + at);
    const y = v128.load(b + at);
    const gap = at < numbers ? f64x2.sub(x, y) : codeGap(measure, x, y, ruler, at, bytes);
    const term =
      measure === Measure.Gower
        ? f64x2.mul(gowerGap(x, y), gowerWeight(x, y, weightsOf(ruler) + at, bytes))
        : fold(measure, f64x2.splat(0), gap, field(ruler, RulerField.Order));
    v128.store(totals + at, f64x2.add(v128.load(totals + at), term));
  }
}

/** Four rows at a time: they share the query's loads, and their sums don't wait for each other. */
// @inline
function sweep(
  measure: i32,
  ruler: usize,
  query: usize,
  values: usize,
  rows: usize,
  count: i32,
  out: usize,
): void {
  const bytes = rowBytes(ruler);
  const numbers = numberBytes(ruler);
  const order = field(ruler, RulerField.Order);
  const last = count - 1;
  for (let i = 0; i < count; i += 4) {
    const a = rowAt(values, rows, i, bytes);
    const b = rowAt(values, rows, min(i + 1, last), bytes);
    const c = rowAt(values, rows, min(i + 2, last), bytes);
    const d = rowAt(values, rows, min(i + 3, last), bytes);
    let toA = f64x2.splat(0);
    let toB = toA;
    let toC = toA;
    let toD = toA;
    let at: usize = 0;
    for (; at < numbers; at += 16) {
      const value = v128.load(query + at);
      toA = fold(measure, toA, f64x2.sub(value, v128.load(a + at)), order);
      toB = fold(measure, toB, f64x2.sub(value, v128.load(b + at)), order);
      toC = fold(measure, toC, f64x2.sub(value, v128.load(c + at)), order);
      toD = fold(measure, toD, f64x2.sub(value, v128.load(d + at)), order);
    }
    for (; at < bytes; at += 16) {
      const code = v128.load(query + at);
      toA = fold(measure, toA, codeGap(measure, code, v128.load(a + at), ruler, at, bytes), order);
      toB = fold(measure, toB, codeGap(measure, code, v128.load(b + at), ruler, at, bytes), order);
      toC = fold(measure, toC, codeGap(measure, code, v128.load(c + at), ruler, at, bytes), order);
      toD = fold(measure, toD, codeGap(measure, code, v128.load(d + at), ruler, at, bytes), order);
    }
    storePair(out, i, count, join(measure, toA, toB));
    storePair(out, i + 2, count, join(measure, toC, toD));
  }
}

function sweepGower(ruler: usize, query: usize, values: usize, rows: usize, count: i32, out: usize): void {
  const bytes = rowBytes(ruler);
  for (let i = 0; i < count; i++) {
    const row = rowAt(values, rows, i, bytes);
    let gaps = f64x2.splat(0);
    let weights = gaps;
    for (let at: usize = 0; at < bytes; at += 16) {
      const x = v128.load(query + at);
      const y = v128.load(row + at);
      const weight = gowerWeight(x, y, weightsOf(ruler) + at, bytes);
      gaps = f64x2.add(gaps, f64x2.mul(gowerGap(x, y), weight));
      weights = f64x2.add(weights, weight);
    }
    const counted = sumLanes(weights);
    setFloat(out, i, counted > 0 ? sumLanes(gaps) / counted : withNothingCounted(query, row, bytes));
  }
}

/** Rows that share only absences are alike. Rows that share no column at all are as far apart as can be. */
function withNothingCounted(a: usize, b: usize, bytes: usize): f64 {
  for (let at: usize = 0; at < bytes; at += 8) {
    if (!isNaN(load<f64>(a + at) + load<f64>(b + at))) return 0;
  }
  return 1;
}

function sweepHybrid(ruler: usize, query: usize, values: usize, rows: usize, count: i32, out: usize): void {
  const bytes = rowBytes(ruler);
  for (let i = 0; i < count; i += 2) {
    const second = rowAt(values, rows, min(i + 1, count - 1), bytes);
    storePair(out, i, count, hybridPair(ruler, query, rowAt(values, rows, i, bytes), second));
  }
}

function sweepStored(ruler: usize, query: usize, values: usize, rows: usize, count: i32, out: usize): void {
  const size = <i32>field(ruler, RulerField.MatrixSize);
  const line = <usize>field(ruler, RulerField.MatrixAddress) + ((<usize>whole(query, 0) * size) << 2);
  // The processor fetches ahead only for reads in order, so a line that is much needed is skimmed first.
  if (count > size >> 3) for (let at = 0; at < size; at += 16) setInt(out, 0, int(line, at));
  const bytes = rowBytes(ruler);
  for (let i = 0; i < count; i++)
    setFloat(out, i, load<f32>(line + ((<usize>whole(rowAt(values, rows, i, bytes), 0)) << 2)));
}

// @inline
function fold(measure: i32, total: v128, gap: v128, order: f64): v128 {
  if (measure <= Measure.HalfSquared) return f64x2.add(total, f64x2.mul(gap, gap));
  if (measure === Measure.Chebyshev) return f64x2.pmax(total, f64x2.abs(gap));
  return f64x2.add(total, measure === Measure.Minkowski ? pow(f64x2.abs(gap), order) : f64x2.abs(gap));
}

/** Closes two running totals, giving one result in each lane. */
// @inline
function join(measure: i32, a: v128, b: v128): v128 {
  const firsts = firstLanes(a, b);
  const seconds = secondLanes(a, b);
  return measure === Measure.Chebyshev ? f64x2.pmax(firsts, seconds) : f64x2.add(firsts, seconds);
}

// @inline
function codeGap(measure: i32, a: v128, b: v128, ruler: usize, at: usize, bytes: usize): v128 {
  const fields = weightsOf(ruler) + at;
  if (measure !== Measure.Relation) return mismatch(a, b, v128.load(fields));
  // Codes beyond a table share its last line and column.
  const size = v128.load(fields + bytes);
  const last = f64x2.sub(size, f64x2.splat(1));
  const line = f64x2.add(v128.load(fields + (bytes << 1)), f64x2.mul(f64x2.pmin(a, last), size));
  const cells = i32x4.trunc_sat_f64x2_s_zero(f64x2.add(line, f64x2.pmin(b, last)));
  return mismatch(
    a,
    b,
    f64x2(float(ruler, i32x4.extract_lane(cells, 0)), float(ruler, i32x4.extract_lane(cells, 1))),
  );
}

// @inline
function mismatch(a: v128, b: v128, cost: v128): v128 {
  return v128.and(f64x2.ne(a, b), cost);
}

/** Category codes differ by 1 or more, so the cap makes them a mismatch. A NaN gap gives the cap too. */
// @inline
function gowerGap(x: v128, y: v128): v128 {
  return f64x2.pmin(f64x2.splat(1), f64x2.abs(f64x2.sub(x, y)));
}

/** A slot counts when the two values reach its floor: never with a NaN, and not for two absences. */
// @inline
function gowerWeight(x: v128, y: v128, weight: usize, bytes: usize): v128 {
  return v128.and(f64x2.ge(f64x2.add(x, y), v128.load(weight + bytes)), v128.load(weight));
}

// @inline
function rowAt(values: usize, rows: usize, i: i32, bytes: usize): usize {
  return values + <usize>(rows ? int(rows, i) : i) * bytes;
}

// @inline
function storePair(out: usize, i: i32, count: i32, pair: v128): void {
  if (i + 1 < count) v128.store(out + ((<usize>i) << 3), pair);
  else if (i < count) setFloat(out, i, f64x2.extract_lane(pair, 0));
}
