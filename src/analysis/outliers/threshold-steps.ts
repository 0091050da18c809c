import type { ScoreHistogram } from './results';
import type { ThresholdStep } from '../protocol';

const FEWEST_STEPS = 40;

/** Round thresholds across the histogram, rising. Their counts are exact, which its bins would not give. */
export function thresholdSteps(scores: Float64Array, { from, to }: ScoreHistogram): ThresholdStep[] {
  const rough = (to - from || 1) / FEWEST_STEPS;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const stride = unit * ([5, 2].find((factor) => factor * unit <= rough) ?? 1);
  const first = Math.ceil(from / stride);
  const steps = Array.from({ length: Math.max(1, Math.floor(to / stride) - first + 1) }, (_, i) => ({
    threshold: Number(((first + i) * stride).toPrecision(12)),
    count: 0,
  }));
  for (const score of scores) {
    for (let i = 0; i < steps.length && score > steps[i].threshold; i++) steps[i].count++;
  }
  return steps;
}
