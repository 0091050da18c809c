// A gap statistic (Tibshirani, Walther and Hastie 2001) whose references are single clouds shaped like the data.
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import { argMax, indices } from '../../core/arrays';
import { type Random, randomNormal, seededRandom, shuffle, taskSeed } from '../../core/random';
import { ranks, sortedCopy } from '../../core/sort';
import { mean, standardDeviation } from '../../core/statistics';
import { allEigenpairs } from '../../space/eigen';
import { coordinateMeans, projectPoints, rowsFrom, scatterMatrix } from '../../space/linear';
import { allocatePoints, type Points } from '../../space/points';
import { hasFewValues } from '../../space/scaling';
import { setSlotValues, slotValues } from '../../space/slots';
import { fitKMeans } from '../partition/kmeans';
import type { Sample } from './ties';

/** Standard deviations by which overlapping groups must be tighter than cuts through one cloud. */
const CONVINCING = 4;
/** The verdict is looked at after this many look-alikes, and given as soon as more would hardly change it. */
const ROUNDS = [5, 10, 20];
const MOST_REFERENCES = Math.max(...ROUNDS);
const CELLS_PER_BLOCK = 4000;
const RESTARTS = 3;

/**
 * Whether the rows split convincingly more tightly into k groups than look-alike tables do. These keep
 * the numbers' rank correlations and each one's distribution, less any dips, and shuffle the categories.
 */
export function isTighterThanOneCloud(
  { exact, smooth: points }: Sample,
  k: number,
  seed: number,
  compute: Compute,
): boolean {
  return compute.scratch(() => {
    const columns = points.numberNames.map((_, slot) => slotValues(points, slot));
    const margins = columns.map((column, slot) => marginOf(column, hasFewValues(slotValues(exact, slot))));
    const cloud: Cloud = { points, k, seed, margins, mixing: mixingOf(columns, compute) };
    const own = Math.log(fitKMeans(points, k, RESTARTS, seed, compute).cost);
    const blockSize = Math.ceil(CELLS_PER_BLOCK / points.values.length);
    const references: number[] = [];
    for (const count of ROUNDS) {
      const first = references.length;
      const blocks = compute.phase(first / MOST_REFERENCES, count / MOST_REFERENCES, () =>
        compute.parallel(splitReferences, { cloud, first }, count - first, blockSize),
      );
      references.push(...blocks.flat());
      const spread = standardDeviation(references) * Math.sqrt(count / (count - 1));
      const strength = (mean(references) - own) / spread / CONVINCING;
      // The fewer the look-alikes, the less sure their spread, and the wider the margin on either side.
      const margin = MOST_REFERENCES / count;
      if (strength >= margin) return true;
      if (strength < 1 / margin) break;
    }
    return false;
  });
}

interface Margin {
  sorted: Float64Array;
  isDiscrete: boolean;
  spread: number;
}

interface Cloud {
  points: Points;
  k: number;
  seed: number;
  margins: Margin[];
  /** Turns independent normals into ones with the data's correlations. */
  mixing: number[][];
}

const splitReferences = defineTask(
  'one-cloud.references',
  ({ cloud, first }: { cloud: Cloud; first: number }, { start, end }, compute) =>
    Array.from({ length: end - start }, (_, i) => splitReference(cloud, first + start + i, compute)),
);

function splitReference(
  { points, k, seed, margins, mixing }: Cloud,
  index: number,
  compute: Compute,
): number {
  const random = seededRandom(taskSeed(seed, -1 - index));
  const reference = allocatePoints(points.rowCount, points.numberNames, points.categories, compute);
  correlatedNormals(points, mixing, random, compute).forEach((draws, slot) =>
    setSlotValues(reference, slot, shapeLike(margins[slot], draws)),
  );
  points.categories.forEach((_, i) => {
    const position = points.numberWidth + i;
    setSlotValues(reference, position, shuffle(random, slotValues(points, position)));
  });
  return Math.log(fitKMeans(reference, k, RESTARTS, seed + index, compute).cost);
}

function marginOf(column: Float64Array, isDiscrete: boolean): Margin {
  const sorted = sortedCopy(column);
  return { sorted: isDiscrete ? sorted : withOnePeak(sorted), isDiscrete, spread: standardDeviation(column) };
}

/** The nearest sorted values whose gaps only shrink towards their most crowded fifth, and only grow after it. */
function withOnePeak(sorted: Float64Array): Float64Array {
  const span = Math.ceil(sorted.length / 5);
  const peak = argMax(sorted.subarray(span).map((value, i) => sorted[i] - value)) + (span >> 1);
  const gaps = Array.from(sorted.subarray(1), (value, i) => value - sorted[i]);
  const fitted = [
    ...neverFalling(gaps.slice(0, peak).reverse()).reverse(),
    ...neverFalling(gaps.slice(peak)),
  ];
  let value = sorted[0];
  return sorted.map((_, i) => (value += i === 0 ? 0 : fitted[i - 1]));
}

/** Isotonic regression, by pooling adjacent violators. */
function neverFalling(values: number[]): number[] {
  const pools: { level: number; size: number }[] = [];
  for (const value of values) {
    let pool = { level: value, size: 1 };
    for (let last = pools.at(-1); last && last.level > pool.level; pools.pop(), last = pools.at(-1)) {
      const size = last.size + pool.size;
      pool = { level: (last.level * last.size + pool.level * pool.size) / size, size };
    }
    pools.push(pool);
  }
  return pools.flatMap(({ level, size }) => Array<number>(size).fill(level));
}

function mixingOf(columns: Float64Array[], compute: Compute): number[][] {
  if (columns.length === 0) return [];
  const rowCount = columns[0].length;
  const scores = allocatePoints(
    rowCount,
    columns.map(() => ''),
    [],
    compute,
  );
  columns.forEach((column, slot) => {
    const normal = ranks(column).map((rank) => normalQuantile((rank + 1) / (rowCount + 1)));
    const spread = standardDeviation(normal) || 1;
    setSlotValues(
      scores,
      slot,
      normal.map((score) => score / spread),
    );
  });
  const scatter = scatterMatrix(
    scores,
    coordinateMeans(scores, columns.length, compute),
    columns.length,
    compute,
  );
  const { values, vectors } = allEigenpairs(scatter, columns.length);
  return columns.map((_, slot) =>
    vectors.map((vector, i) => vector[slot] * Math.sqrt(Math.max(0, values[i]) / rowCount)),
  );
}

/** The draws are whitened first, so that their correlations are the data's exactly and not just on average. */
function correlatedNormals(
  { rowCount, numberNames }: Points,
  mixing: number[][],
  random: Random,
  compute: Compute,
): Float64Array[] {
  const width = numberNames.length;
  if (width === 0) return [];
  const draws = allocatePoints(rowCount, numberNames, [], compute);
  numberNames.forEach((_, slot) =>
    setSlotValues(
      draws,
      slot,
      new Float64Array(rowCount).map(() => randomNormal(random)),
    ),
  );
  const means = coordinateMeans(draws, width, compute);
  let transform = new Matrix(mixing);
  if (rowCount > width + 1) {
    const covariance = Matrix.from1DArray(width, width, scatterMatrix(draws, means, width, compute)).div(
      rowCount,
    );
    const cholesky = new CholeskyDecomposition(covariance);
    transform = transform.mmul(cholesky.solve(cholesky.lowerTriangularMatrix).transpose());
  }
  const mixed = {
    ...draws,
    ...projectPoints(draws, means, rowsFrom(transform.to2DArray(), compute), compute),
  };
  return numberNames.map((_, slot) => slotValues(mixed, slot));
}

function shapeLike({ sorted, isDiscrete, spread }: Margin, draws: Float64Array): Float64Array {
  const shaped = new Float64Array(draws.length);
  if (isDiscrete) {
    indices(draws.length)
      .sort((a, b) => draws[a] - draws[b])
      .forEach((row, rank) => (shaped[row] = sorted[rank]));
    return shaped;
  }
  draws.forEach((draw, row) => {
    const position = normalShare(draw) * (sorted.length - 1);
    const below = Math.min(sorted.length - 2, Math.floor(position));
    shaped[row] = sorted[below] + (position - below) * (sorted[below + 1] - sorted[below]);
  });
  const factor = spread / (standardDeviation(shaped) || 1);
  return shaped.map((value) => value * factor);
}

/** The standard normal distribution function, within 0.0002 (Page 1977). */
function normalShare(z: number): number {
  return 1 / (1 + Math.exp(-1.5976 * z - 0.070566 * z * z * z));
}

/** Its inverse, by Tukey's lambda distribution: close enough for correlations. */
function normalQuantile(share: number): number {
  return 4.91 * (share ** 0.14 - (1 - share) ** 0.14);
}
