// A *miss* is a number less the mean of that column in the row's company.
import { firstLanes, int, secondLanes, setFloat } from './arrays';
import { Norm, WILD } from './company-layout';

/** A normal variable's mean size, in standard deviations. */
const MEAN_SIZE = 0.8;
const MOST_ALLOWANCE = 2.0;
/** So many usual misses into a normal column's tail is 4.7 standard deviations from its middle. */
const FAR_OUT = 3.8;

/**
 * For each row and slot: the mean and standard deviation among the first `count` of the row's `size` members,
 * passing over NaN, and the miss. Where no member has a value they are NaN, 0 and 0.
 */
export function measureMisses(
  rows: usize,
  rowCount: i32,
  stride: i32,
  values: usize,
  members: usize,
  size: i32,
  count: i32,
  means: usize,
  deviations: usize,
  misses: usize,
): void {
  const bytes = (<usize>stride) << 3;
  for (let row = 0, at: usize = 0; row < rowCount; row++, members += (<usize>size) << 2) {
    for (let column = values; column < values + bytes; column += 16, at += 16) {
      let total = f64x2.splat(0);
      let squares = total;
      let present = total;
      for (let rank = 0; rank < count; rank++) {
        const pair = v128.load(column + <usize>int(members, rank) * bytes);
        const isPresent = f64x2.eq(pair, pair);
        const known = v128.and(pair, isPresent);
        total = f64x2.add(total, known);
        squares = f64x2.add(squares, f64x2.mul(known, known));
        present = i64x2.sub(present, isPresent);
      }
      present = f64x2.convert_low_i32x4_s(v128.shuffle<i32>(present, present, 0, 2, 0, 2));
      const mean = f64x2.div(total, present);
      const variance = f64x2.sub(f64x2.div(squares, present), f64x2.mul(mean, mean));
      const miss = f64x2.sub(v128.load(rows + at), mean);
      v128.store(means + at, mean);
      v128.store(deviations + at, f64x2.sqrt(f64x2.pmax(f64x2.splat(0), variance)));
      v128.store(misses + at, v128.and(miss, f64x2.eq(miss, miss)));
    }
  }
}

/**
 * Gives each number's oddness, and each row's largest. `rests` are the misses less what the others predict. The
 * means become what is expected of each cell, and the deviations what that usually misses by around there.
 */
export function judgeNumbers(
  rows: usize,
  rowCount: i32,
  stride: i32,
  norms: usize,
  means: usize,
  deviations: usize,
  misses: usize,
  rests: usize,
  oddness: usize,
  oddest: usize,
): void {
  const bytes = (<usize>stride) << 3;
  for (let row = 0, at: usize = 0; row < rowCount; row++) {
    let largest = f64x2.splat(0);
    for (let own = norms; own < norms + bytes; own += 16, at += 16) {
      const value = v128.load(rows + at);
      const mean = v128.load(means + at);
      const rest = v128.load(rests + at);
      // Where the company itself disagrees, as in a column's tail, less can be expected of a row.
      const discord = f64x2.div(
        f64x2.mul(f64x2.splat(MEAN_SIZE), v128.load(deviations + at)),
        norm(own, Norm.Miss, bytes),
      );
      const allowance = f64x2.pmin(f64x2.splat(MOST_ALLOWANCE), f64x2.pmax(f64x2.splat(1), discord));
      const usualMiss = f64x2.mul(norm(own, Norm.Unexplained, bytes), allowance);
      const isKnown = v128.and(f64x2.eq(value, value), f64x2.eq(mean, mean));
      const odd = v128.and(
        isKnown,
        f64x2.pmax(inTail(value, own, bytes), f64x2.div(f64x2.abs(rest), usualMiss)),
      );
      v128.store(means + at, f64x2.add(mean, f64x2.sub(v128.load(misses + at), rest)));
      v128.store(deviations + at, usualMiss);
      v128.store(oddness + at, odd);
      largest = f64x2.pmax(largest, odd);
    }
    largest = f64x2.pmax(firstLanes(largest, largest), secondLanes(largest, largest));
    setFloat(oddest, row, f64x2.extract_lane(largest, 0));
  }
}

/** A value far out in its whole column is wild. Faults that are alike can't vouch for each other here. */
// @inline
function inTail(value: v128, norms: usize, bytes: usize): v128 {
  const below = f64x2.div(f64x2.sub(norm(norms, Norm.Low, bytes), value), norm(norms, Norm.LowStep, bytes));
  const above = f64x2.div(f64x2.sub(value, norm(norms, Norm.High, bytes)), norm(norms, Norm.HighStep, bytes));
  const beyond = f64x2.pmax(below, above);
  return v128.and(f64x2.gt(beyond, f64x2.splat(FAR_OUT)), f64x2.add(beyond, f64x2.splat(WILD - FAR_OUT)));
}

// @inline
function norm(norms: usize, name: Norm, bytes: usize): v128 {
  return v128.load(norms + <usize>name * bytes);
}
