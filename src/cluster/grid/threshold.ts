// Chooses how dense a cell must be, from the hills of the density and the passes between them.
import type { Compute } from '../../compute/compute';
import { indicesWhere } from '../../core/arrays';
import { sum } from '../../core/statistics';
import { UnionFind } from '../../core/union-find';
import { type Lattice, visitAround } from './lattice';

/** Smoothed counts. */
export interface Density extends Lattice {
  /** The rows in each cell. */
  counts: Float64Array;
  /** A value's variance by chance, as a multiple of the value. */
  dispersion: number;
}

export interface Threshold {
  density: number;
  /** Grows with the number of real hills that are apart, and with the share of the rows on them. */
  merit: number;
}

/**
 * How many standard errors a hill's average row must lie above its pass, for each factor of e in the number of independent
 * cells: the more there are, the higher the hills that chance makes.
 */
const PROMINENCE = 0.35;
/** There is no way round a cell that is thin by chance. */
const PROMINENCE_ON_A_LINE = 1;
/** One hill has no entropy, but is better than none. */
const ONE_HILL = 0.01;

/** Lowers the threshold cell by cell, and keeps the level with the most merit. */
export function suggestThreshold(
  { shape, values, counts, dispersion }: Density,
  rowCount: number,
  minSize: number,
  compute: Compute,
): Threshold {
  const order = indicesWhere(values.length, (cell) => values[cell] > 0).sort(
    (a, b) => values[b] - values[a] || a - b,
  );
  const rankOf = new Int32Array(values.length).fill(order.length);
  order.forEach((cell, rank) => (rankOf[cell] = rank));
  const hills = new UnionFind(order.length);
  const heights = Float64Array.from(order, (cell) => counts[cell] * values[cell]);
  const sizes = Float64Array.from(order, (cell) => counts[cell]);
  const prominence = shape[1] * shape[2] > 1 ? PROMINENCE : PROMINENCE_ON_A_LINE;
  const standardErrors = Math.max(1, prominence * Math.log(order.length * dispersion));
  // The square root of a count has the same error at every height.
  const leastRise = (standardErrors * Math.sqrt(dispersion)) / 2;
  const isReal = (hill: number, pass: number): boolean =>
    Math.sqrt(heights[hill] / sizes[hill]) - Math.sqrt(pass) >= leastRise;

  const large = new Set<number>();
  let best: Threshold = { density: 0, merit: -Infinity };
  const consider = (density: number, pass: number): void => {
    const real = [...large].filter((hill) => isReal(hill, pass));
    const merit = meritOf(
      real.map((hill) => sizes[hill] / rowCount),
      large.size - real.length,
    );
    if (merit >= best.merit) best = { density, merit };
  };

  order.forEach((cell, rank) => {
    compute.checkpoint();
    if (rank > 0 && values[cell] < values[order[rank - 1]]) consider(values[order[rank - 1]], values[cell]);
    visitAround(shape, cell, (other) => {
      if (rankOf[other] >= rank) return;
      const [a, b] = [hills.find(rank), hills.find(rankOf[other])];
      if (a === b) return;
      const joined = hills.union(a, b);
      sizes[joined] = sizes[a] + sizes[b];
      heights[joined] = heights[a] + heights[b];
      large.delete(joined === a ? b : a);
    });
    if (sizes[hills.find(rank)] >= minSize) large.add(hills.find(rank));
  });
  if (order.length > 0) consider(values[order[order.length - 1]], 0);
  return best;
}

/** The real hills' entropy, marked down steeply for the rows left out, and for hills that may be chance. */
function meritOf(shares: number[], chanceHills: number): number {
  if (shares.length === 0) return 0;
  const covered = sum(shares);
  const entropy = sum(shares.map((share) => share * Math.log(covered / share)));
  return (covered ** 3 * (entropy + ONE_HILL * covered) * shares.length) / (shares.length + chanceHills);
}
