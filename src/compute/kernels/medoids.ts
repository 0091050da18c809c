import { float, int, setFloat, sumLanes } from './arrays';

/**
 * Writes how the total distance changes if a candidate replaces each medoid (Schubert and Rousseeuw 2021). Rows
 * are sorted by medoid, and medoid i's end at `ends[i]`. They have `distances` to the candidate, `nearest` to
 * their medoid and `second` to the next best.
 */
export function swapChanges(
  distances: usize,
  nearest: usize,
  second: usize,
  ends: usize,
  medoidCount: i32,
  out: usize,
): void {
  const zero = f64x2.splat(0);
  // Rows nearer to the candidate gain whichever medoid goes. The others lose only if it is theirs.
  let gains = zero;
  let at: usize = 0;
  for (let medoid = 0; medoid < medoidCount; medoid++) {
    const end = (<usize>int(ends, medoid)) << 3;
    let losses = zero;
    for (; at < end; at += 16) {
      const capped = f64x2.pmin(v128.load(distances + at), v128.load(second + at));
      let change = f64x2.sub(capped, v128.load(nearest + at));
      if (at + 8 === end) change = f64x2.replace_lane(change, 1, 0);
      gains = f64x2.add(gains, f64x2.pmin(change, zero));
      losses = f64x2.add(losses, f64x2.pmax(change, zero));
    }
    at = end;
    setFloat(out, medoid, sumLanes(losses));
  }
  for (let medoid = 0; medoid < medoidCount; medoid++)
    setFloat(out, medoid, float(out, medoid) + sumLanes(gains));
}
