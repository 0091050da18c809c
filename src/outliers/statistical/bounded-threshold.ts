import { quantileInPlace } from '../../core/statistics';
import { tailThreshold } from '../threshold';

const STRETCH = 1.35;

/**
 * For scores that level off, so that even the wildest row is only a little above the rest. Their tail is stretched
 * before it is followed, which brings the threshold within such a row's reach.
 */
export function boundedThreshold(scores: Float64Array): number {
  const stretched = scores.filter((score) => !Number.isNaN(score));
  const median = quantileInPlace(stretched, 0.5);
  for (let i = 0; i < stretched.length; i++)
    stretched[i] = stretched[i] > median ? (stretched[i] - median) ** STRETCH : 0;
  // The margin keeps rounding from flagging rows that tie at the threshold.
  return median + (1 + 1e-9) * tailThreshold(stretched) ** (1 / STRETCH);
}
