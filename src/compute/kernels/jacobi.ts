import { sumLanes } from './arrays';

/** Rows whose cosine is below this count as orthogonal. */
const ORTHOGONAL: f64 = 1e-14;

/**
 * One sweep of Hestenes' one-sided Jacobi method: turns each two rows in their plane until they are orthogonal.
 * Gives how many pairs it turned.
 */
export function turnRowPairs(values: usize, rowCount: i32, stride: i32): i32 {
  const bytes = (<usize>stride) << 3;
  const end = values + <usize>rowCount * bytes;
  let turned = 0;
  for (let a = values; a < end; a += bytes) {
    for (let b = a + bytes; b < end; b += bytes) {
      let squaresA = f64x2.splat(0);
      let squaresB = squaresA;
      let products = squaresA;
      for (let at: usize = 0; at < bytes; at += 16) {
        const x = v128.load(a + at);
        const y = v128.load(b + at);
        squaresA = f64x2.add(squaresA, f64x2.mul(x, x));
        squaresB = f64x2.add(squaresB, f64x2.mul(y, y));
        products = f64x2.add(products, f64x2.mul(x, y));
      }
      const first = sumLanes(squaresA);
      const second = sumLanes(squaresB);
      const product = sumLanes(products);
      if (!(abs(product) > ORTHOGONAL * sqrt(first) * sqrt(second))) continue;

      const ratio = (second - first) / (2 * product);
      const tangent = copysign(1 / (abs(ratio) + sqrt(1 + ratio * ratio)), ratio);
      const cosine = f64x2.splat(1 / sqrt(1 + tangent * tangent));
      const sine = f64x2.mul(cosine, f64x2.splat(tangent));
      // The longer row goes first, which saves sweeps (de Rijk 1989).
      const toA = select(a, b, first >= second);
      const toB = select(b, a, first >= second);
      for (let at: usize = 0; at < bytes; at += 16) {
        const x = v128.load(a + at);
        const y = v128.load(b + at);
        v128.store(toA + at, f64x2.sub(f64x2.mul(cosine, x), f64x2.mul(sine, y)));
        v128.store(toB + at, f64x2.add(f64x2.mul(sine, x), f64x2.mul(cosine, y)));
      }
      turned++;
    }
  }
  return turned;
}
