// The hybrid distance (Guo and Wang 2016). The first half of a row holds its numbers, and the second half the same
// numbers with their correlations removed. The ruler holds each slot's inverse spread, then the `HybridField`s.
import { firstLanes, float, secondLanes, setFloat } from './arrays';
import { HybridField } from './layout';
import { exp } from './powers';
import { rowBytes, weightsOf } from './ruler';

/** The query's distance to `a` in one lane, and to `b` in the other. */
// @inline
export function hybridPair(ruler: usize, query: usize, a: usize, b: usize): v128 {
  const half = rowBytes(ruler) >> 1;
  let squares = f64x2.splat(0);
  let standardSquares = squares;
  let whiteSquares = squares;
  let lengths = squares;
  let standardLengths = squares;
  for (let at: usize = 0; at < half; at += 16) {
    const inverse = v128.load(weightsOf(ruler) + at);
    const toA = gaps(query, a, at);
    const toB = gaps(query, b, at);
    const standardA = f64x2.mul(toA, inverse);
    const standardB = f64x2.mul(toB, inverse);
    squares = addSquares(squares, toA, toB);
    standardSquares = addSquares(standardSquares, standardA, standardB);
    whiteSquares = addSquares(whiteSquares, gaps(query, a, half + at), gaps(query, b, half + at));
    lengths = addLanes(lengths, toA, toB);
    standardLengths = addLanes(standardLengths, standardA, standardB);
  }
  let total = fromSquares(ruler, squares);
  total = f64x2.add(total, times(ruler, HybridField.Standardized, f64x2.sqrt(standardSquares)));
  total = f64x2.add(total, times(ruler, HybridField.Whitened, f64x2.sqrt(whiteSquares)));
  total = f64x2.add(total, times(ruler, HybridField.Manhattan, lengths));
  return f64x2.add(total, times(ruler, HybridField.StandardizedManhattan, standardLengths));
}

/** Shares each component out among the slots by their parts of its sum, so that the terms add up to the distance. */
export function addHybridTerms(ruler: usize, a: usize, b: usize, totals: usize): void {
  const width = <i32>(rowBytes(ruler) >> 4);
  let squares = 0.0;
  let standardSquares = 0.0;
  let whiteSquares = 0.0;
  for (let slot = 0; slot < width; slot++) {
    const gap = float(a, slot) - float(b, slot);
    const standard = gap * float(weightsOf(ruler), slot);
    const white = float(a, width + slot) - float(b, width + slot);
    squares += gap * gap;
    standardSquares += standard * standard;
    whiteSquares += white * white;
  }
  if (squares === 0 || standardSquares === 0 || whiteSquares === 0) return;
  const perSquare = f64x2.extract_lane(fromSquares(ruler, f64x2.splat(squares)), 0) / squares;
  const perStandard = setting(ruler, HybridField.Standardized) / Math.sqrt(standardSquares);
  const perWhite = setting(ruler, HybridField.Whitened) / Math.sqrt(whiteSquares);
  for (let slot = 0; slot < width; slot++) {
    const gap = Math.abs(float(a, slot) - float(b, slot));
    const standard = gap * float(weightsOf(ruler), slot);
    const white = float(a, width + slot) - float(b, width + slot);
    const term =
      gap * (gap * perSquare + setting(ruler, HybridField.Manhattan)) +
      standard * (standard * perStandard + setting(ruler, HybridField.StandardizedManhattan)) +
      white * white * perWhite;
    setFloat(totals, slot, float(totals, slot) + term);
  }
}

/** The Euclidean component and the five of Wu and Yang, which all follow from the sum of squares. */
// @inline
function fromSquares(ruler: usize, squares: v128): v128 {
  let total = times(ruler, HybridField.Euclidean, f64x2.sqrt(squares));
  let rise = f64x2.sub(f64x2.splat(1), exp(f64x2.neg(times(ruler, HybridField.Decay, squares))));
  for (let name: i32 = HybridField.WuYang; name < HybridField.Decay; name++) {
    total = f64x2.add(total, times(ruler, name, f64x2.sqrt(rise)));
    // Each decays twice as fast as the last, and 1 - u² = (1 - u)(2 - (1 - u)), so one exp serves all five.
    rise = f64x2.mul(rise, f64x2.sub(f64x2.splat(2), rise));
  }
  return total;
}

// @inline
function setting(ruler: usize, name: i32): f64 {
  return float(weightsOf(ruler) + rowBytes(ruler), name);
}

// @inline
function times(ruler: usize, name: i32, values: v128): v128 {
  return f64x2.mul(values, f64x2.splat(setting(ruler, name)));
}

// @inline
function gaps(a: usize, b: usize, at: usize): v128 {
  return f64x2.abs(f64x2.sub(v128.load(a + at), v128.load(b + at)));
}

/** Adds both lanes of `a` to the total's first, and both of `b` to its second. */
// @inline
function addLanes(total: v128, a: v128, b: v128): v128 {
  return f64x2.add(total, f64x2.add(firstLanes(a, b), secondLanes(a, b)));
}

// @inline
function addSquares(total: v128, a: v128, b: v128): v128 {
  return addLanes(total, f64x2.mul(a, a), f64x2.mul(b, b));
}
