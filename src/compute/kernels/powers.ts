// WebAssembly has no vector exp or log. These agree with the scalar ones to a few units in the last place.

/** Adding it leaves a small number's nearest integer in the low bits. */
const ROUNDER: f64 = 6755399441055744.0;
const LN2_HIGH: f64 = 0.6931471803691238;
const LN2_LOW: f64 = 1.9082149292705877e-10;

function step(sum: v128, x: v128, coefficient: f64): v128 {
  return f64x2.add(f64x2.mul(sum, x), f64x2.splat(coefficient));
}

/** Gives 0 below -708. */
export function exp(x: v128): v128 {
  const bounded = f64x2.pmin(x, f64x2.splat(709));
  const shifted = f64x2.add(f64x2.mul(bounded, f64x2.splat(Math.LOG2E)), f64x2.splat(ROUNDER));
  const twos = f64x2.sub(shifted, f64x2.splat(ROUNDER));
  const rough = f64x2.sub(bounded, f64x2.mul(twos, f64x2.splat(LN2_HIGH)));
  const r = f64x2.sub(rough, f64x2.mul(twos, f64x2.splat(LN2_LOW)));
  let series = step(f64x2.splat(1.0 / 479001600), r, 1.0 / 39916800);
  series = step(step(step(series, r, 1.0 / 3628800), r, 1.0 / 362880), r, 1.0 / 40320);
  series = step(step(step(series, r, 1.0 / 5040), r, 1.0 / 720), r, 1.0 / 120);
  series = step(step(step(series, r, 1.0 / 24), r, 1.0 / 6), r, 0.5);
  series = step(step(series, r, 1), r, 1);
  const scale = i64x2.shl(i64x2.add(shifted, i64x2.splat(1023)), 52);
  return v128.and(f64x2.mul(series, scale), f64x2.ge(x, f64x2.splat(-708)));
}

/** For positive numbers; 0 gives about -709. */
export function log(x: v128): v128 {
  // Splits x into a power of two and a factor between 1/sqrt(2) and sqrt(2).
  const twos = i64x2.shr_s(i64x2.sub(x, f64x2.splat(Math.SQRT1_2)), 52);
  const factor = i64x2.sub(x, i64x2.shl(twos, 52));
  const s = f64x2.div(f64x2.sub(factor, f64x2.splat(1)), f64x2.add(factor, f64x2.splat(1)));
  const z = f64x2.mul(s, s);
  let series = step(step(f64x2.splat(2.0 / 19), z, 2.0 / 17), z, 2.0 / 15);
  series = step(step(step(series, z, 2.0 / 13), z, 2.0 / 11), z, 2.0 / 9);
  series = step(step(step(step(series, z, 2.0 / 7), z, 2.0 / 5), z, 2.0 / 3), z, 2);
  const exponent = f64x2.sub(i64x2.add(twos, f64x2.splat(ROUNDER)), f64x2.splat(ROUNDER));
  return f64x2.add(f64x2.mul(exponent, f64x2.splat(Math.LN2)), f64x2.mul(s, series));
}

/** For bases of 0 or more, and a positive exponent. */
export function pow(base: v128, exponent: f64): v128 {
  let remaining = <i32>exponent;
  if (<f64>remaining !== exponent) {
    return v128.and(exp(f64x2.mul(log(base), f64x2.splat(exponent))), f64x2.gt(base, f64x2.splat(0)));
  }
  let product = f64x2.splat(1);
  for (let square = base; remaining > 0; remaining >>= 1) {
    if (remaining & 1) product = f64x2.mul(product, square);
    square = f64x2.mul(square, square);
  }
  return product;
}
