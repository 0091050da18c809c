import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { roundUpToEven } from '../../core/arrays';
import { groupCount, mean, sum } from '../../core/statistics';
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
import { step } from './mixture-step';

export interface MixtureOptions {
  covariance: Covariance;
  /** Added to each number's variance, so that no component can shrink onto a few rows. */
  addedVariance: (slot: number) => number;
  /** How far each component's covariance is drawn towards that of all, and then towards a sphere: 0 to 1. */
  pooling?: number;
  rounding?: number;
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
    const labels = compute.ints(points.rowCount);
    let model = 'terms' in start ? start : emptyMixture(points, groupCount(start), options.covariance);
    if (!('terms' in start))
      model = maximize(
        points,
        model,
        step(points, model, labels, { given: wholeShares(start, model.count, compute) }, compute).sums,
        options,
      );

    for (let pass = 1, previous = -Infinity; ; pass++) {
      const { sums, total } = compute.phase(1 - 0.9 ** (pass - 1), 1 - 0.9 ** pass, () =>
        step(points, model, labels, {}, compute),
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
    step(points, model, labels, { onlyLabels: true }, compute);
    return labels.slice();
  });
}

function wholeShares(labels: Int32Array, count: number, compute: Compute): Floats {
  const shares = compute.floats(labels.length * count);
  labels.forEach((label, row) => (shares[row * count + label] = 1));
  return shares;
}

export function emptyMixture(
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

export function maximize(
  points: Points,
  model: Mixture,
  sums: Float64Array[],
  options: MixtureOptions,
): Mixture {
  const { count, terms } = model;
  const totalWeight = sum(sums.map(([weight]) => weight));
  const shares = sums.map(([weight]) => Math.max(weight, Number.EPSILON) / totalWeight);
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
  options: MixtureOptions,
): Gaussian[] {
  const pooled = pairs.map((_, pair) => sum(gaussians.map(({ spread }, c) => shares[c] * spread[pair])));
  const { covariance, addedVariance } = options;
  const pooling = covariance === 'tied' ? 1 : (options.pooling ?? 0);
  const rounding = covariance === 'spherical' ? 1 : (options.rounding ?? 0);
  return gaussians.map((gaussian) => {
    const own = gaussian.spread.map((value, pair) => value + pooling * (pooled[pair] - value));
    const round = rounding * mean(own.filter((_, pair) => pairs[pair].i === pairs[pair].j));
    const spread = pairs.map(({ i, j }, pair) => {
      const kept = (1 - rounding) * own[pair];
      return i === j ? Math.max(0, kept + round) + addedVariance(i) : kept;
    });
    return { ...gaussian, spread };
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
