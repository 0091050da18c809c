import { float, int, setFloat, sumLanes } from './arrays';
import { distanceBlock } from './distances';
import { rowBytes } from './ruler';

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

/**
 * A candidate's distances to the rows, or lower bounds for rows that the triangle inequality keeps with their
 * medoid. Within a medoid's run the rows are sorted by `nearest`, so the medoid is first.
 */
export function boundDistances(
  ruler: usize,
  candidate: usize,
  values: usize,
  nearest: usize,
  ends: usize,
  medoidCount: i32,
  out: usize,
): void {
  const bytes = rowBytes(ruler);
  for (let medoid = 0, row = 0; medoid < medoidCount; medoid++) {
    const end = int(ends, medoid);
    if (row === end) continue;
    distanceBlock(ruler, candidate, 0, 1, values + <usize>row * bytes, 0, 1, out + ((<usize>row) << 3));
    const toMedoid = float(out, row);
    for (; row + 1 < end && 2 * float(nearest, row + 1) < toMedoid; row += 2) {
      const at = (<usize>row) << 3;
      v128.store(out + at, f64x2.sub(f64x2.splat(toMedoid), v128.load(nearest + at)));
    }
    distanceBlock(
      ruler,
      candidate,
      0,
      1,
      values + <usize>row * bytes,
      0,
      end - row,
      out + ((<usize>row) << 3),
    );
    row = end;
  }
}
