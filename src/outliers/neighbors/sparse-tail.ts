import { quantileInPlace, withoutGaps } from '../../core/statistics';

const FEWEST_POSITIVE = 20;

/**
 * Scores that grow as neighbours thin out have a tail like a power's, even in clean data. So the tail is followed
 * by ratios: from the 75th percentile to the 95th, and for so many `steps` more. NaN is passed over.
 */
export function sparseTailThreshold(scores: Float64Array, steps: number): number {
  // Rows with many copies score 0, and say nothing about the tail of the others.
  const positive = scores.filter((score) => score > 0);
  const present = positive.length >= FEWEST_POSITIVE ? positive : withoutGaps(scores);
  // In a small table the 95th percentile would be the outlier's own score.
  const top = Math.min(0.95, 1 - Math.min(0.25, 3 / present.length));
  const [low, high] = [top - 0.2, top].map((share) => quantileInPlace(present, share));
  return high * (low > 0 ? high / low : 2) ** steps;
}
