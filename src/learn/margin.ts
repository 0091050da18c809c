// The max-margin learner of Guo and Wang (2016): weights for some distances, and a threshold between same and different.
import { mean, sum } from '../core/statistics';

/** A pair's distance under each component, already divided by that component's mean. */
export interface Example {
  components: ArrayLike<number>;
  same: boolean;
}

export interface Margin {
  /** None is negative, and they add up to 1. */
  weights: number[];
  /** Pairs nearer than this count as the same. */
  threshold: number;
  objective: number;
}

const PENALTY = 10;
/** The textbook's margin of 1 is too wide for distances that average 1. */
const MARGIN = 0.25;

/** Without both kinds of pair nothing can be learned, and the weights stay equal. */
export function learnMargin(examples: Example[], componentCount: number, rounds: number): Margin {
  const sameCount = examples.filter(({ same }) => same).length;
  // Each kind of pair has half of the say. The sign is + for "same".
  const says = examples.map(({ same }) => (same ? 0.5 / sameCount : -0.5 / (examples.length - sameCount)));
  let weights = Array<number>(componentCount).fill(1 / componentCount);
  const distanceOf = ({ components }: Example): number => {
    let total = 0;
    for (let i = 0; i < componentCount; i++) total += weights[i] * components[i];
    return total;
  };
  let threshold = sum(examples.map((example, pair) => Math.abs(says[pair]) * distanceOf(example)));
  let best: Margin = { weights, threshold: 1, objective: Infinity };
  if (sameCount === 0 || sameCount === examples.length) return best;

  const pulls = new Float64Array(componentCount);
  for (let round = 1; round <= rounds; round++) {
    const rate = 2 / (round + 1);
    let [loss, imbalance] = [0, 0];
    for (let i = 0; i < componentCount; i++) pulls[i] *= 1 - rate;
    examples.forEach((example, pair) => {
      // Only violators pull: "same" pairs that are too far, and "different" ones that are too near.
      const violation = MARGIN + Math.sign(says[pair]) * (distanceOf(example) - threshold);
      if (violation <= 0) return;
      loss += Math.abs(says[pair]) * violation;
      imbalance += says[pair];
      for (let i = 0; i < componentCount; i++) pulls[i] -= rate * says[pair] * example.components[i];
    });
    const objective = sum(weights.map((weight) => weight * weight)) / 2 + PENALTY * loss;
    if (objective < best.objective) best = { weights, threshold, objective };
    weights = projectOntoSimplex(Array.from(pulls, (pull) => PENALTY * pull));
    threshold += imbalance / 2 / Math.sqrt(round);
  }
  return best;
}

/** The nearest weights that are not negative and add up to 1: the paper's Algorithm 1. */
export function projectOntoSimplex(scores: number[]): number[] {
  for (let positive = scores; ;) {
    const shift = 1 / positive.length - mean(positive);
    // The paper drops the lowest score and tries again. Dropping all that fail at once ends at the same set.
    const kept = positive.filter((score) => score + shift > 0);
    if (kept.length === positive.length) return scores.map((score) => Math.max(0, score + shift));
    positive = kept;
  }
}
