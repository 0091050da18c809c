import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { roundUpToEven } from '../../core/arrays';
import { extent, mean, sum } from '../../core/statistics';
import { linesOf } from '../../space/eigen';
import { firstLevels, type Points } from '../../space/points';
import {
  type Covariance,
  type Gaussian,
  gaussianFrom,
  layOutTerms,
  type Terms,
  writeCoefficients,
} from './gaussian';

export interface MixtureOptions {
  covariance: Covariance;
  /** Added to each number's variance, so that no component can shrink onto a few rows. */
  addedVariance: (slot: number) => number;
  maxPasses: number;
  /** Stops once the mean log likelihood gains less than this. */
  tolerance: number;
}

/** In each component the numbers are Gaussian, and each category is independent of the rest. */
export interface Mixture {
  count: number;
  terms: Terms;
  /** The numbers are measured from here, which keeps their squares small. */
  origin: Float64Array;
  coefficients: Float64Array;
  levelLogs: Float64Array;
}

export interface FittedMixture {
  model: Mixture;
  labels: Int32Array;
  /** The mean over the rows. */
  logLikelihood: number;
  /** Schwarz's criterion. Lower is better. */
  bic: number;
}

/** Expectation-maximisation, from a partition or from a model that was fitted to other rows. */
export function fitMixture(
  points: Points,
  start: Int32Array | Mixture,
  options: MixtureOptions,
  compute: Compute,
): FittedMixture {
  return compute.scratch(() => {
    const labels = compute.ints('terms' in start ? points.rowCount : start);
    let model = 'terms' in start ? start : emptyMixture(points, extent(start)[1] + 1, options.covariance);
    if (!('terms' in start))
      model = maximize(points, model, step(points, model, labels, true, compute).sums, options);

    for (let pass = 1, previous = -Infinity; ; pass++) {
      const { sums, total } = compute.phase(1 - 0.9 ** (pass - 1), 1 - 0.9 ** pass, () =>
        step(points, model, labels, false, compute),
      );
      const logLikelihood = total / points.rowCount;
      if (pass >= options.maxPasses || Math.abs(logLikelihood - previous) < options.tolerance) {
        const bic = freeParameters(points, model, options.covariance) * Math.log(points.rowCount) - 2 * total;
        return { model, labels: labels.slice(), logLikelihood, bic };
      }
      previous = logLikelihood;
      model = maximize(points, model, sums, options);
    }
  });
}

/** Each row's likeliest component. */
export function likeliestComponents(points: Points, model: Mixture, compute: Compute): Int32Array {
  return compute.scratch(() => {
    const labels = compute.ints(points.rowCount);
    step(points, model, labels, false, compute);
    return labels.slice();
  });
}

function emptyMixture(
  { values, stride, rowCount, numberWidth, numberNames }: Points,
  count: number,
  covariance: Covariance,
): Mixture {
  const origin = new Float64Array(numberWidth);
  for (let row = 0; row < rowCount; row++)
    for (let i = 0; i < numberWidth; i++) origin[i] += values[row * stride + i] / rowCount;
  const terms = layOutTerms(numberNames.length, numberWidth, covariance);
  return { count, terms, origin, coefficients: new Float64Array(), levelLogs: new Float64Array() };
}

function maximize(points: Points, model: Mixture, sums: Float64Array[], options: MixtureOptions): Mixture {
  const { count, terms } = model;
  const shares = sums.map(([weight]) => Math.max(weight, Number.EPSILON) / points.rowCount);
  const gaussians = constrain(
    sums.map((line) => gaussianFrom(line, terms)),
    shares,
    terms,
    options,
  );
  const coefficients = new Float64Array(count * terms.count);
  linesOf(coefficients, terms.count).forEach((line, c) =>
    writeCoefficients(gaussians[c], Math.log(shares[c]), terms, line),
  );

  // Each component gets one more row, spread over the levels, so that none is impossible.
  const starts = firstLevels(points);
  const levelLogs = new Float64Array(starts[points.categories.length] * roundUpToEven(count));
  points.categories.forEach(({ levelCount }, i) => {
    for (let level = starts[i]; level < starts[i + 1]; level++) {
      sums.forEach((line, c) => {
        levelLogs[level * roundUpToEven(count) + c] = Math.log(
          (line[terms.count + level] + 1 / levelCount) / (line[0] + 1),
        );
      });
    }
  });
  return { ...model, coefficients, levelLogs };
}

function constrain(
  gaussians: Gaussian[],
  shares: number[],
  { pairs }: Terms,
  { covariance, addedVariance }: MixtureOptions,
): Gaussian[] {
  const pooled = pairs.map((_, pair) => sum(gaussians.map(({ spread }, c) => shares[c] * spread[pair])));
  return gaussians.map((gaussian) => {
    const own = covariance === 'tied' ? pooled : gaussian.spread;
    const shaped = covariance === 'spherical' ? Array<number>(own.length).fill(mean(own)) : own;
    return {
      ...gaussian,
      spread: pairs.map(({ i, j }, pair) =>
        i === j ? Math.max(0, shaped[pair]) + addedVariance(i) : shaped[pair],
      ),
    };
  });
}

function freeParameters({ categories }: Points, { count, terms }: Mixture, covariance: Covariance): number {
  const spreads = {
    full: count * terms.pairs.length,
    tied: terms.pairs.length,
    diag: count * terms.numberCount,
    spherical: count,
  };
  const levels = sum(categories.map(({ levelCount }) => levelCount - 1));
  return count * (1 + terms.numberCount + levels) - 1 + (terms.numberCount > 0 ? spreads[covariance] : 0);
}

function step(
  points: Points,
  model: Mixture,
  labels: Ints,
  given: boolean,
  compute: Compute,
): { sums: Float64Array[]; total: number } {
  return compute.scratch(() => {
    const { count, terms } = model;
    const starts = compute.ints(firstLevels(points));
    const [origin, coefficients, levelLogs] = [model.origin, model.coefficients, model.levelLogs].map(
      (values) => compute.floats(values),
    );
    const work = {
      points,
      count,
      termCount: terms.count,
      withProducts: terms.withProducts,
      starts,
      origin,
      coefficients,
      levelLogs,
      given,
      labels,
    };
    const blocks = compute.parallel(
      stepRows,
      work,
      points.rowCount,
      Math.max(256, Math.ceil(4e6 / (count * (terms.count + 2 * points.stride)))),
    );
    for (const { sums } of blocks.slice(1)) sums.forEach((value, i) => (blocks[0].sums[i] += value));
    return {
      sums: linesOf(blocks[0].sums, blocks[0].sums.length / count),
      total: sum(blocks.map(({ total }) => total)),
    };
  });
}

interface Step
  extends Record<'origin' | 'coefficients' | 'levelLogs', Floats>, Record<'starts' | 'labels', Ints> {
  points: Points;
  count: number;
  termCount: number;
  withProducts: boolean;
  given: boolean;
}

const stepRows = defineTask('mixture.step', (work: Step, { start, end }, compute) => {
  const { points, count, termCount, starts } = work;
  const sums = compute.floats(count * (termCount + starts[points.categories.length]));
  const total = compute.kernels.mixtureStep(
    points.values,
    start,
    end,
    points.stride,
    points.numberWidth,
    work.origin,
    work.withProducts,
    termCount,
    points.categories.length,
    starts,
    count,
    work.coefficients,
    work.levelLogs,
    work.given,
    work.labels,
    sums,
    compute.floats(termCount + count + 1),
  );
  return { sums: sums.slice(), total };
});
