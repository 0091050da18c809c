// Rows against cluster centres. A centre's numbers are measured like any row's; for a category it has a cost
// for each level, which spares the rows their indicator columns.
import { float, int, setFloat, setInt, whole } from './arrays';
import { reducedDistances } from './distances';
import { addScaled } from './products';
import { numberBytes } from './ruler';

@unmanaged
class Centers {
  count: i32;
  /** Measures the numbers alone. */
  ruler: usize;
  numberWidth: i32;
  numbers: usize;
  categoryCount: i32;
  /** Where each category's levels start among all levels. */
  firstLevels: usize;
  /** For each level, its squared distance to each centre, in lines of even length. */
  levelCosts: usize;
  /** The rows that are measured against them. */
  values: usize;
  rowBytes: usize;
}

export function centersBytes(): usize {
  return offsetof<Centers>();
}

export function describeCenters(
  state: usize,
  count: i32,
  ruler: usize,
  numbers: usize,
  categoryCount: i32,
  firstLevels: usize,
  levelCosts: usize,
  values: usize,
  stride: i32,
): void {
  const centers = changetype<Centers>(state);
  centers.count = count;
  centers.ruler = ruler;
  centers.numberWidth = <i32>(numberBytes(ruler) >> 3);
  centers.numbers = numbers;
  centers.categoryCount = categoryCount;
  centers.firstLevels = firstLevels;
  centers.levelCosts = levelCosts;
  centers.values = values;
  centers.rowBytes = (<usize>stride) << 3;
}

/**
 * Moves rows to their nearest centre, and gives how many moved. `bounds` keeps, for each row, an upper bound
 * on the distance to its centre and a lower bound on that to any other (Hamerly 2010), and `drifts` how far each
 * centre, and any other than it, has moved since. Moves are tallied in `tallies`, a line for each centre:
 * its rows, their weight, the sum of their numbers, and the weight of each level. A new row's label is -1.
 */
export function reassignRows(
  state: usize,
  start: i32,
  end: i32,
  weights: usize,
  labels: usize,
  bounds: usize,
  drifts: usize,
  tallies: usize,
  tallyWidth: i32,
  work: usize,
): i32 {
  const centers = changetype<Centers>(state);
  let moved = 0;
  for (let row = start; row < end; row++) {
    const label = int(labels, row);
    const boundsAt = bounds + ((<usize>row) << 4);
    if (label >= 0) {
      const loosened = f64x2.add(v128.load(boundsAt), v128.load(drifts + ((<usize>label) << 4)));
      v128.store(boundsAt, loosened);
      if (f64x2.extract_lane(loosened, 0) < f64x2.extract_lane(loosened, 1)) continue;
    }

    const point = centers.values + <usize>row * centers.rowBytes;
    squaredDistances(centers, point, work);
    let nearest = 0;
    let best = f64x2.splat(Infinity);
    let second = best;
    for (let center = 0; center < centers.count; center++) {
      // Vector minima, because the scalar ones must look out for NaN.
      const distance = v128.load64_splat(work + ((<usize>center) << 3));
      nearest = select(center, nearest, v128.any_true(f64x2.lt(distance, best)));
      second = f64x2.pmin(second, f64x2.pmax(best, distance));
      best = f64x2.pmin(best, distance);
    }
    v128.store(boundsAt, f64x2.sqrt(v128.shuffle<f64>(best, second, 0, 2)));
    if (nearest === label) continue;

    const weight = weights ? float(weights, row) : 1;
    if (label >= 0) tally(centers, point, -1, weight, tallies + ((<usize>label * tallyWidth) << 3));
    tally(centers, point, 1, weight, tallies + ((<usize>nearest * tallyWidth) << 3));
    setInt(labels, row, nearest);
    moved++;
  }
  return moved;
}

/** Writes each row's squared distance to the centre that it is labelled with. */
export function ownCenterDistances(state: usize, start: i32, end: i32, labels: usize, out: usize): void {
  const centers = changetype<Centers>(state);
  for (let row = start; row < end; row++) {
    const point = centers.values + <usize>row * centers.rowBytes;
    reducedDistances(
      centers.ruler,
      point,
      centers.numbers,
      labels + ((<usize>row) << 2),
      1,
      out + ((<usize>row) << 3),
    );
    let distance = float(out, row);
    for (let category = 0; category < centers.categoryCount; category++) {
      distance += float(costsOf(centers, point, category), int(labels, row));
    }
    setFloat(out, row, distance);
  }
}

// @inline
function squaredDistances(centers: Centers, point: usize, out: usize): void {
  reducedDistances(centers.ruler, point, centers.numbers, 0, centers.count, out);
  for (let category = 0; category < centers.categoryCount; category++) {
    addScaled(out, costsOf(centers, point, category), 1, (centers.count + 1) & ~1);
  }
}

function tally(centers: Centers, point: usize, sign: f64, weight: f64, line: usize): void {
  setFloat(line, 0, float(line, 0) + sign);
  setFloat(line, 1, float(line, 1) + sign * weight);
  addScaled(line + 16, point, sign * weight, centers.numberWidth);
  for (let category = 0; category < centers.categoryCount; category++) {
    const entry = 2 + centers.numberWidth + levelOf(centers, point, category);
    setFloat(line, entry, float(line, entry) + sign * weight);
  }
}

// @inline
function costsOf(centers: Centers, point: usize, category: i32): usize {
  return centers.levelCosts + ((<usize>levelOf(centers, point, category) * ((centers.count + 1) & ~1)) << 3);
}

// @inline
function levelOf(centers: Centers, point: usize, category: i32): i32 {
  return int(centers.firstLevels, category) + whole(point, centers.numberWidth + category);
}
