import { withoutGaps } from '../../core/statistics';
import { tailQuantiles } from '../threshold';

const FEWEST_POSITIVE = 20;

/**
 * Scores that grow as neighbours thin out have a tail like a power's, even in clean data. So the tail is followed
 * by ratios: from the 75th percentile to the 95th, and for so many `steps` more. NaN is passed over.
 */
export function sparseTailThreshold(scores: Float64Array, steps: number): number {
  // Rows with many copies score 0, and say nothing about the tail of the others.
  const positive = scores.filter((score) => score > 0);
  const present = positive.length >= FEWEST_POSITIVE ? positive : withoutGaps(scores);
  const [low, high] = tailQuantiles(present);
  return high * (low > 0 ? high / low : 2) ** steps;
}
