// The minimum covariance determinant: the smallest ellipsoid that describes just over half of the rows.
import type { Compute } from '../../compute/compute';
import { indicesWhere } from '../../core/arrays';
import { type Random, sampleIndices, seededRandom } from '../../core/random';
import { selectRank } from '../../core/statistics';
import { pointAt, type Points, selectPoints } from '../../space/points';
import { chiSquareQuantile, chiSquareShare } from './chi-square';
import { type Ellipsoid, ellipsoidOf, squaredDistances } from './ellipsoid';

const RANDOM_STARTS = 60;
/** Ever fewer candidates are improved on ever more rows. */
const ROUNDS = [
  { rows: 500, steps: 2, kept: 10 },
  { rows: 1500, steps: 30, kept: 1 },
  { rows: 30_000, steps: 30, kept: 1 },
];
/** The last fit takes in every row that is as near as this share of a Gaussian's rows. */
const REWEIGHTED_SHARE = 0.975;

/** Squared distances from the reweighted estimate. The points hold numbers only, centred on their medians. */
export function robustDistances(
  points: Points,
  seed: number,
  compute: Compute,
): { squared: Float64Array; rank: number } {
  const raw = compute.phase(0, 0.5, () => searchSmallest(points, seededRandom(seed), compute));
  const degrees = Math.max(1, raw.rank);
  const limit =
    chiSquareQuantile(REWEIGHTED_SHARE, degrees) * consistency(supportOf(points) / points.rowCount, degrees);
  const rawSquared = compute.phase(0.5, 0.65, () => squaredDistances(points, raw, compute));
  const ordinary = indicesWhere(points.rowCount, (row) => rawSquared[row] < limit);
  const refit = compute.phase(0.65, 0.85, () => ellipsoidOf(points, ordinary, compute));
  const factor = consistency(REWEIGHTED_SHARE, degrees);
  const squared = compute.phase(0.85, 1, () => squaredDistances(points, refit, compute));
  return { squared: squared.map((value) => value / factor), rank: refit.rank };
}

/** How much wider a Gaussian's covariance is than that of its innermost share (Croux and Haesbroeck 1999). */
function consistency(share: number, degrees: number): number {
  return share < 1 ? share / chiSquareShare(chiSquareQuantile(share, degrees), degrees + 2) : 1;
}

function supportOf({ rowCount, numberNames }: Points): number {
  return Math.min(rowCount, Math.ceil((rowCount + numberNames.length + 1) / 2));
}

function searchSmallest(points: Points, random: Random, compute: Compute): Ellipsoid {
  const sampleOf = (size: number): Points =>
    selectPoints(points, sampleIndices(random, points.rowCount, size), compute);
  let candidates = compute.phase(0, 0, () => startsIn(sampleOf(ROUNDS[0].rows), random, compute));
  ROUNDS.forEach(({ rows, steps, kept }, round) => {
    const sample = sampleOf(rows);
    const improved = candidates.map((candidate, i) => {
      const done = (round + i / candidates.length) / ROUNDS.length;
      return compute.phase(done, done, () => concentrate(sample, candidate, steps, compute));
    });
    candidates = improved.sort((a, b) => a.size - b.size).slice(0, kept);
  });
  return candidates[0];
}

/** In many columns nearly every random start holds an outlier, so the rows nearest the medians are one more. */
function startsIn(sample: Points, random: Random, compute: Compute): Ellipsoid[] {
  const lengths = Float64Array.from({ length: sample.rowCount }, (_, row) =>
    Math.hypot(...pointAt(sample, row)),
  );
  const subsets = Array.from({ length: RANDOM_STARTS }, () =>
    sampleIndices(random, sample.rowCount, sample.numberNames.length + 1),
  );
  return [nearest(lengths, supportOf(sample)), ...subsets].map((rows) => ellipsoidOf(sample, rows, compute));
}

/** Refits to the nearest half of the rows, which never enlarges the ellipsoid, until that stops shrinking it. */
function concentrate(points: Points, start: Ellipsoid, steps: number, compute: Compute): Ellipsoid {
  let current = { ...start, size: Infinity };
  for (let step = 0; step < steps; step++) {
    const rows = nearest(squaredDistances(points, current, compute), supportOf(points));
    const next = ellipsoidOf(points, rows, compute);
    if (next.size >= current.size) break;
    current = next;
  }
  return current;
}

function nearest(distances: Float64Array, count: number): Int32Array {
  const limit = selectRank(distances.slice(), count - 1);
  let ties = count - distances.filter((distance) => distance < limit).length;
  return indicesWhere(
    distances.length,
    (row) => distances[row] < limit || (distances[row] === limit && ties-- > 0),
  );
}
