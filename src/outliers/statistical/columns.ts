// For the methods that judge each column by itself.
import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import { addTo, countKeys } from '../../core/arrays';
import { extent } from '../../core/statistics';
import type { Footprint } from '../../space/footprint';
import type { Points } from '../../space/points';
import { slotValues } from '../../space/slots';
import type { OutlierInput } from '../method';

/** Turns a column into each row's score. It may write over the values. */
export interface ColumnScorer<Options> {
  numbers(values: Float64Array, options: Options, compute: Compute): Float64Array;
  level(share: number, levelCount: number): number;
}

/** Each block of columns hands back a score for every row, so there are few of them. */
const MOST_BLOCKS = 8;

/** Gives a function that adds up each row's scores in all the columns. */
export function defineColumnSum<Options>(
  name: string,
  scorer: ColumnScorer<Options>,
): (points: Points, options: Options, compute: Compute) => Float64Array {
  const task = defineTask(name, (work: { points: Points; options: Options }, { start, end }, compute) => {
    const { points, options } = work;
    const totals = new Float64Array(points.rowCount);
    for (const slot of usedSlots(points).slice(start, end)) {
      compute.checkpoint();
      const scores =
        slot < points.numberWidth
          ? scorer.numbers(slotValues(points, slot), options, compute)
          : levelScores(points, slot, (shares) => shares.map((share) => scorer.level(share, shares.length)));
      addTo(totals, scores);
    }
    return totals;
  });
  return (points, options, compute) => {
    const { length } = usedSlots(points);
    const [totals, ...others] = compute.parallel(
      task,
      { points, options },
      length,
      Math.ceil(length / MOST_BLOCKS),
    );
    for (const more of others) addTo(totals, more);
    return totals;
  };
}

/** The slots that aren't padding. */
export function usedSlots({ numberNames, numberWidth, categories }: Points): number[] {
  return [...numberNames.keys(), ...categories.map((_, i) => numberWidth + i)];
}

/** Each row's score in a category, where `score` turns the levels' shares of the rows into their scores. */
export function levelScores(
  points: Points,
  slot: number,
  score: (shares: number[]) => number[],
): Float64Array {
  const codes = slotValues(points, slot);
  const counts = countKeys(codes, points.categories[slot - points.numberWidth].levelCount);
  const scores = score(Array.from(counts, (count) => count / codes.length));
  return codes.map((code) => scores[code]);
}

/** Each value's bin, when their range is cut into equal ones. A value on an edge is in the bin above. */
export function equalBins(values: Float64Array, binCount: number): Int32Array {
  const [least, greatest] = extent(values);
  const width = (greatest - least) / binCount || 1;
  const bins = new Int32Array(values.length);
  // Whole numbers often lie on an edge, and scaling must not round them to either side of it.
  for (let row = 0; row < values.length; row++)
    bins[row] = Math.min(binCount - 1, Math.floor((values[row] - least) / width + 1e-9));
  return bins;
}

/** Every block's scores, and the column that is being scored. */
export function columnSumFootprint({ space: { coordinates } }: OutlierInput): Footprint {
  const { length } = usedSlots(coordinates);
  const blocks = Math.ceil(length / Math.ceil(length / MOST_BLOCKS));
  return [{ count: coordinates.rowCount, plain: 8 * blocks + 12 }];
}
