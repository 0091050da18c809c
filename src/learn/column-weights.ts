import type { Compute } from '../compute/compute';
import { Measure } from '../compute/kernels/layout';
import type { Pair } from '../core/pairs';
import { randomIndex, seededRandom } from '../core/random';
import { mean } from '../core/statistics';
import { pointAt, type Points, slotNames } from '../space/points';
import { createRuler } from '../space/space';
import { learnMargin } from './margin';
import { somePairs } from './taught/lesson';

const ROUNDS = 200;
const MOST_PAIRS = 400;
const RANDOM_PAIRS = 300;
/** Equal weights have as much say as this many pairs, so that the first few answers can't silence a column. */
const PRIOR_PAIRS = 4;

/** What to multiply each column by, so that Euclidean distance tells the "different" pairs from the "same" ones. */
export function learnColumnFactors(points: Points, pairs: Pair[], compute: Compute): Map<string, number> {
  return compute.scratch(() => {
    const slots = slotNames(points).flatMap((name, slot) => (name === undefined ? [] : [{ name, slot }]));
    const ruler = createRuler(points, Measure.Manhattan, {}, compute);
    const terms = compute.floats(points.stride);
    const gaps = (a: number, b: number): number[] => {
      compute.kernels.addSlotTerms(ruler, pointAt(points, a), pointAt(points, b), terms.fill(0));
      return slots.map(({ slot }) => terms[slot]);
    };

    const random = seededRandom(0);
    const chance = Array.from({ length: RANDOM_PAIRS }, () =>
      gaps(randomIndex(random, points.rowCount), randomIndex(random, points.rowCount)),
    );
    const means = slots.map((_, i) => mean(chance.map((line) => line[i])));
    // A column that hardly ever differs would otherwise get a huge factor from the few pairs where it does.
    const least = mean(means) / 5 || 1;
    const usual = means.map((gap) => Math.max(gap, least));
    const examples = somePairs(pairs, MOST_PAIRS, random).map(({ a, b, same }) => ({
      components: gaps(a, b).map((gap, column) => gap / usual[column]),
      same,
    }));

    const trust = pairs.length / (pairs.length + PRIOR_PAIRS);
    const weights = learnMargin(examples, slots.length, ROUNDS).weights.map(
      (weight) => trust * weight + (1 - trust) / slots.length,
    );
    const factors = slots.map(({ name }, i): [string, number] => [
      name,
      (Math.sqrt(weights[i] * slots.length) * mean(usual)) / usual[i],
    ]);
    return new Map(factors);
  });
}
