// Scaling gives every column the same say, so many columns of noise outvote the few that hold the groups.
// Those few can still be told by what chance would not give to any among so many.
import type { Compute } from '../../compute/compute';
import { argMax } from '../../core/arrays';
import { ranks, sortedCopy } from '../../core/sort';
import { mean, standardDeviation } from '../../core/statistics';
import { dotProducts, rowsFrom } from '../../space/linear';
import { aFewOf } from '../../space/scaling';
import { type Slot, slotValues } from '../../space/slots';
import { chanceExtreme } from './related';
import { isHeaped, type Sample } from './ties';

const MOST_RUNS = 4;
const SHORTEST_RUN = 4;
/** Standard deviations beyond the most that chance gives. A split column makes groups by itself, so it needs more. */
const SPLIT_MARGIN = 2.5;
const CORRELATION_MARGIN = 1;
/** Past this many multiplications, the pairs of columns are not searched. */
const BUDGET = 8e9;

/** The numbers whose own values fall into separate runs. The search ends once there are more than `most`. */
export function splitNumbers(
  { exact, smooth }: Sample,
  numbers: Slot[],
  most: number,
  compute: Compute,
): Slot[] {
  const bar = chanceExtreme(numbers.length) + SPLIT_MARGIN;
  const split: Slot[] = [];
  for (const slot of numbers) {
    compute.checkpoint();
    const isSplit = tightnessOfRuns(sortedCopy(slotValues(smooth, slot.position))) > bar;
    if (isSplit && !isHeaped(exact, slot.position) && split.push(slot) > most) break;
  }
  return split;
}

/** The numbers that rise or fall with another, by Spearman's correlation. */
export function correlatedNumbers({ exact, smooth }: Sample, numbers: Slot[], compute: Compute): Slot[] {
  const { length } = numbers;
  const { rowCount } = exact;
  if (length < 2 || rowCount <= 3 || length ** 2 * (rowCount + 16) > BUDGET) return [];
  const deviations = chanceExtreme(length * (length - 1)) + CORRELATION_MARGIN;
  const bar = Math.tanh(deviations / Math.sqrt(rowCount - 3));
  return compute.scratch(() => {
    const lines = numbers.map(({ position }) => {
      compute.checkpoint();
      return unitRanks(slotValues(smooth, position));
    });
    const all = rowsFrom(lines, compute);
    return numbers.filter((_, own) =>
      compute.scratch(() =>
        dotProducts(rowsFrom([lines[own]], compute), all, compute).some(
          (correlation, other) => other !== own && Math.abs(correlation) > bar,
        ),
      ),
    );
  });
}

function unitRanks(column: Float64Array): Float64Array {
  const own = ranks(column);
  const length = standardDeviation(own) * Math.sqrt(own.length) || 1;
  for (let i = 0; i < own.length; i++) own[i] = (own[i] - (own.length - 1) / 2) / length;
  return own;
}

/**
 * By how many standard deviations a few cuts leave sorted values tighter than they would leave evenly spread ones.
 * Those keep 1/k² of their variance in k runs, and values with one peak keep more.
 */
function tightnessOfRuns(sorted: Float64Array): number {
  // A few extremes may have been capped to one value, and must not make a run.
  const shortest = Math.max(SHORTEST_RUN, 2 * aFewOf(sorted.length));
  const whole = standardDeviation(sorted) ** 2 * sorted.length;
  const runs = [bestCut(sorted, shortest)];
  let [within, tightness] = [whole, 0];
  while (runs.length < MOST_RUNS) {
    const next = argMax(runs.map(({ gain }) => gain));
    const { values, at, gain } = runs[next];
    if (gain === 0) break;
    runs.splice(next, 1, bestCut(values.subarray(0, at), shortest), bestCut(values.subarray(at), shortest));
    within = Math.max(0, within - gain);
    // The tail of a skewed column can make a short run by chance, so the evidence is no more than that run's.
    const least = Math.min(...runs.map((run) => run.values.length));
    const spareRows = Math.min(sorted.length - SHORTEST_RUN * runs.length, 4 * (least - 1));
    tightness = Math.max(tightness, Math.log(whole / within / runs.length ** 2) * Math.sqrt(spareRows / 2));
  }
  return tightness;
}

/** Where to cut sorted values in two, and how much of their sum of squares that takes away. */
function bestCut(values: Float64Array, shortest: number): { values: Float64Array; at: number; gain: number } {
  const { length } = values;
  const center = mean(values);
  const best = { values, at: 0, gain: 0 };
  for (let at = 1, below = 0; at <= length - shortest; at++) {
    below += values[at - 1] - center;
    const gain = (below * below * length) / (at * (length - at));
    if (at >= shortest && gain > best.gain) [best.at, best.gain] = [at, gain];
  }
  return best;
}
