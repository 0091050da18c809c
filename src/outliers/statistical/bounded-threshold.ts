import { quantileInPlace, withoutGaps } from '../../core/statistics';
import { tailThreshold } from '../threshold';

const STRETCH = 1.35;

/**
 * For scores that level off, so that even the wildest row is only a little above the rest. Their tail is stretched
 * before it is followed, which brings the threshold within such a row's reach.
 */
export function boundedThreshold(scores: Float64Array): number {
  const present = withoutGaps(scores);
  const median = quantileInPlace(present, 0.5);
  const stretched = tailThreshold(present, (score) => Math.max(0, score - median) ** STRETCH);
  // The margin keeps rounding from flagging rows that tie at the threshold.
  return median + (1 + 1e-9) * stretched ** (1 / STRETCH);
}
