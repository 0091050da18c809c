import { float, setFloat, sumLanes } from './arrays';
import { exp } from './powers';

/** The exponent at six bandwidths. A row beyond that weighs about a hundred-millionth, and is left out. */
const FAINTEST: f64 = -18;

/**
 * Turns squared distances into Gaussian influences, in place, and gives their sum. Both arrays are read in pairs,
 * so an odd `count` needs a last weight of 0.
 */
export function gaussianInfluences(squares: usize, weights: usize, count: i32, scale: f64): f64 {
  let total = f64x2.splat(0);
  for (let at: usize = 0; at < (<usize>count) << 3; at += 16) {
    const exponent = f64x2.mul(v128.load(squares + at), f64x2.splat(scale));
    let pair = f64x2.gt(exponent, f64x2.splat(FAINTEST));
    if (v128.any_true(pair)) pair = v128.and(pair, f64x2.mul(exp(exponent), v128.load(weights + at)));
    v128.store(squares + at, pair);
    total = f64x2.add(total, pair);
  }
  return sumLanes(total);
}

/** Writes the rows' offsets from `origin`, summed by their influences. `width` is even. */
export function sumOffsets(
  origin: usize,
  values: usize,
  influences: usize,
  count: i32,
  width: i32,
  out: usize,
): void {
  const bytes = (<usize>width) << 3;
  for (let slot = 0; slot < width; slot++) setFloat(out, slot, 0);
  for (let row = 0; row < count; row++) {
    if (float(influences, row) === 0) continue;
    const influence = f64x2.splat(float(influences, row));
    const point = values + <usize>row * bytes;
    for (let at: usize = 0; at < bytes; at += 16) {
      const offset = f64x2.sub(v128.load(point + at), v128.load(origin + at));
      v128.store(out + at, f64x2.add(v128.load(out + at), f64x2.mul(offset, influence)));
    }
  }
}
