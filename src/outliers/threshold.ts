import { quantileInPlace, withoutGaps } from '../core/statistics';

const STEPS = 2.5;

/**
 * Where the upper tail of the scores should have died out: it is followed from the 75th percentile to the 95th,
 * and then for some such steps more. Ordinary rows stay below it, so that none may be flagged. NaN is passed over.
 * `stretch` is a rising function, on whose scale the steps are taken and the answer is given.
 */
export function tailThreshold(scores: Float64Array, stretch = (score: number): number => score): number {
  const [low, high] = tailQuantiles(withoutGaps(scores)).map((score) => stretch(score));
  return high + STEPS * (high - low);
}

/**
 * The 75th and 95th percentiles, or lower ones in a small table, where the 95th would be the outlier's own score.
 * It reorders the scores.
 */
export function tailQuantiles(scores: Float64Array): number[] {
  const top = Math.min(0.95, 1 - Math.min(0.25, 3 / scores.length));
  return [top - 0.2, top].map((share) => quantileInPlace(scores, share));
}
