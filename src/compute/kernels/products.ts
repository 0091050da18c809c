import { setFloat, sumLanes } from './arrays';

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

/** Adds `factor` times `source` to `target`. `width` is even. */
export function addScaled(target: usize, source: usize, factor: f64, width: i32): void {
  for (let at: usize = 0; at < (<usize>width) << 3; at += 16) {
    v128.store(
      target + at,
      f64x2.add(v128.load(target + at), f64x2.mul(v128.load(source + at), f64x2.splat(factor))),
    );
  }
}

/** The sum of each run of values, where run i ends at `ends[i]`. */
export function sumRuns(values: usize, ends: usize, runCount: i32, out: usize): void {
  let at = values;
  for (let run = 0; run < runCount; run++) {
    const end = values + ((<usize>load<i32>(ends + ((<usize>run) << 2))) << 3);
    let even = f64x2.splat(0);
    let odd = even;
    for (; at + 32 <= end; at += 32) {
      even = f64x2.add(even, v128.load(at));
      odd = f64x2.add(odd, v128.load(at, 16));
    }
    let sum = sumLanes(f64x2.add(even, odd));
    for (; at < end; at += 8) sum += load<f64>(at);
    setFloat(out, run, sum);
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
