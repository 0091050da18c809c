// The one condition on one column that best tells a group from the rest.
import { largest } from '../core/arrays';
import { sum } from '../core/statistics';
import type { Test } from './conditions';
import type { Binned, Tally } from './group-sample';

/** How many rows are in the group, and in all. */
export interface Target {
  size: number;
  rowCount: number;
}

export interface Scored {
  test: Test;
  score: number;
}

/** What a second bound, a further level or "or missing" must add to kappa to be worth reading. */
const TERM_COST = 0.008;
const MOST_LEVELS = 4;
const MOST_EXCEPTED = 2;
const ROUNDS = 4;

/** Cohen's kappa between "meets the rule" and "is in the group". Unlike F1, it is 0 for a rule that all rows meet. */
export function kappa({ size, rowCount }: Target, inside: number, outside: number): number {
  const [share, met] = [size / rowCount, inside + outside];
  return (2 * (inside - share * met)) / (size + met * (1 - 2 * share));
}

/** What the test's wording costs. A list of what a column is not reads less well than one of what it is. */
export function costOf(test: Test): number {
  const terms =
    'from' in test
      ? 1 + Number(test.from > -Infinity && test.from < test.to && test.to < Infinity)
      : test.codes.length + (test.negated ? 0.5 : 0);
  return TERM_COST * Math.max(0, terms + 2 * Number(test.missing) - 1);
}

/**
 * Kappa is a ratio of two sums over bins. So, given a kappa to beat, each bin has a gain of its own, and the best
 * test is the one with the most gain. A few rounds of that reach the top (Dinkelbach 1967). Only a score
 * above `bar` counts, so a column that can't reach it takes a single round.
 */
export function bestTest(binned: Binned, counts: Tally, target: Target, bar = 0): Scored | undefined {
  const { inside, outside } = counts;
  const share = target.size / target.rowCount;
  const last = binned.starts.length;
  const gains = new Float64Array(last);
  let best: Scored | undefined;
  for (let round = 0, toBeat = bar; round < ROUNDS; round++) {
    const price = 2 * share + toBeat * (1 - 2 * share);
    for (let bin = 0; bin < last; bin++) gains[bin] = 2 * inside[bin] - price * (inside[bin] + outside[bin]);
    const before = toBeat;
    for (const choice of choicesFor(binned, gains, counts)) {
      for (const missing of inside[last] > 0 && !choice.isAll ? [false, true] : [false]) {
        const extra = Number(missing);
        const fit = kappa(
          target,
          choice.inside + extra * inside[last],
          choice.outside + extra * outside[last],
        );
        toBeat = Math.max(toBeat, fit);
        if (!(fit > (best?.score ?? bar))) continue;
        const test = { column: binned.column, missing, ...choice.accepts };
        const score = fit - costOf(test);
        if (score > (best?.score ?? bar)) best = { test, score };
      }
    }
    if (toBeat === before) break;
  }
  return best;
}

interface Choice {
  accepts: { from: number; to: number } | { codes: number[]; negated: boolean };
  inside: number;
  outside: number;
  /** It accepts every cell that is not missing. */
  isAll?: boolean;
}

function choicesFor({ column, starts }: Binned, gains: Float64Array, counts: Tally): Choice[] {
  const count = starts.length;
  const run = (first: number, end: number): Omit<Choice, 'accepts'> => ({
    inside: sum(counts.inside.subarray(first, end)),
    outside: sum(counts.outside.subarray(first, end)),
  });
  const all = run(0, count);
  const levelSet = (bins: number[], negated: boolean): Choice => {
    const [inside, outside] = [counts.inside, counts.outside].map((side) =>
      sum(bins.map((bin) => side[bin])),
    );
    return {
      accepts: { codes: bins.map((bin) => starts[bin]), negated },
      inside: negated ? all.inside - inside : inside,
      outside: negated ? all.outside - outside : outside,
      isAll: negated && bins.length === 0,
    };
  };
  const choices = column.missing > 0 ? [levelSet([], false), levelSet([], true)] : [];
  if ('levels' in column && column.type !== 'ordinal') {
    const tops = (values: Float64Array, most: number): number[][] =>
      largest(values, most).map((_, i, bins) => bins.slice(0, i + 1));
    const losses = gains.map((gain) => -gain);
    return choices.concat(
      tops(gains, Math.min(MOST_LEVELS, count - 1)).map((bins) => levelSet(bins, false)),
      tops(losses, Math.min(MOST_EXCEPTED, count - 2)).map((bins) => levelSet(bins, true)),
    );
  }
  const ranges = bestRuns(gains).filter(([first, end]) => end > first && end - first < count);
  return choices.concat(
    ranges.map(([first, end]) => ({
      accepts: {
        from: first > 0 ? starts[first] : -Infinity,
        to: end < count ? justBelow(starts[end]) : Infinity,
      },
      ...run(first, end),
    })),
  );
}

/** The runs of bins with the most gain: from the first bin, up to the last, and anywhere. */
function bestRuns(gains: Float64Array): [number, number][] {
  let [total, lowest, lowestAt, highest, highestAt, most, first, end] = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let bin = 0; bin < gains.length; bin++) {
    total += gains[bin];
    if (total <= lowest) {
      lowest = total;
      lowestAt = bin + 1;
    }
    if (total > highest) {
      highest = total;
      highestAt = bin + 1;
    }
    if (total - lowest > most) {
      most = total - lowest;
      first = lowestAt;
      end = bin + 1;
    }
  }
  return [
    [0, highestAt],
    [lowestAt, gains.length],
    [first, end],
  ];
}

function justBelow(value: number): number {
  return value - Math.max(Number.MIN_VALUE, Math.abs(value) * Number.EPSILON);
}
