import { firstLanes, secondLanes, setFloat, sumLanes } from './arrays';

/** The dot product of each row of `a` with each row of `b`. Both have `width` columns, an even number. */
export function dotProducts(a: usize, aRows: i32, b: usize, bRows: i32, width: i32, out: usize): void {
  const bytes = (<usize>width) << 3;
  // An odd row out is paired with itself, and so written twice.
  for (let j = 0; j < bRows; j += 2) {
    const nextJ = min(j + 1, bRows - 1);
    const left = b + <usize>j * bytes;
    const right = b + <usize>nextJ * bytes;
    for (let i = 0; i < aRows; i += 2) {
      const nextI = min(i + 1, aRows - 1);
      const top = a + <usize>i * bytes;
      const bottom = a + <usize>nextI * bytes;
      let topLeft = f64x2.splat(0);
      let topRight = topLeft;
      let bottomLeft = topLeft;
      let bottomRight = topLeft;
      for (let at: usize = 0; at < bytes; at += 16) {
        const x = v128.load(left + at);
        const y = v128.load(right + at);
        const upper = v128.load(top + at);
        const lower = v128.load(bottom + at);
        topLeft = f64x2.add(topLeft, f64x2.mul(upper, x));
        topRight = f64x2.add(topRight, f64x2.mul(upper, y));
        bottomLeft = f64x2.add(bottomLeft, f64x2.mul(lower, x));
        bottomRight = f64x2.add(bottomRight, f64x2.mul(lower, y));
      }
      setFloat(out, i * bRows + j, sumLanes(topLeft));
      setFloat(out, i * bRows + nextJ, sumLanes(topRight));
      setFloat(out, nextI * bRows + j, sumLanes(bottomLeft));
      setFloat(out, nextI * bRows + nextJ, sumLanes(bottomRight));
    }
  }
}

/** The dot product of one vector with each of `count` lines. `width` is even, and so is the length of `out`. */
// @inline
export function dotWithLines(vector: usize, lines: usize, count: i32, width: i32, out: usize): void {
  const bytes = (<usize>width) << 3;
  for (let i = 0; i < count; i += 2) {
    const top = lines + <usize>i * bytes;
    const bottom = lines + <usize>min(i + 1, count - 1) * bytes;
    let upper = f64x2.splat(0);
    let lower = upper;
    for (let at: usize = 0; at < bytes; at += 16) {
      const pair = v128.load(vector + at);
      upper = f64x2.add(upper, f64x2.mul(v128.load(top + at), pair));
      lower = f64x2.add(lower, f64x2.mul(v128.load(bottom + at), pair));
    }
    v128.store(out + ((<usize>i) << 3), f64x2.add(firstLanes(upper, lower), secondLanes(upper, lower)));
  }
}

/** Adds `factor` times `source` to `target`. `width` is even. */
// @inline
export function addScaled(target: usize, source: usize, factor: f64, width: i32): void {
  for (let at: usize = 0; at < (<usize>width) << 3; at += 16) {
    v128.store(
      target + at,
      f64x2.add(v128.load(target + at), f64x2.mul(v128.load(source + at), f64x2.splat(factor))),
    );
  }
}

/** Lowers each value to its cap, and gives the weighted sum of the results. */
export function weighMinima(values: usize, caps: usize, weights: usize, count: i32): f64 {
  let total = f64x2.splat(0);
  const bytes = (<usize>(count & ~1)) << 3;
  for (let at: usize = 0; at < bytes; at += 16) {
    const lowered = f64x2.pmin(v128.load(values + at), v128.load(caps + at));
    v128.store(values + at, lowered);
    total = f64x2.add(total, f64x2.mul(lowered, v128.load(weights + at)));
  }
  if ((count & 1) === 0) return sumLanes(total);
  const last = min(load<f64>(values + bytes), load<f64>(caps + bytes));
  store<f64>(values + bytes, last);
  return sumLanes(total) + last * load<f64>(weights + bytes);
}
