import { countKeys } from '../../core/arrays';
import { quantileBins } from '../../core/sort';
import { groupCount } from '../../core/statistics';
import type { Points } from '../../space/points';
import { type Slot, slotValues } from '../../space/slots';

/** How far, in standard deviations, a test must stand out beyond the most that chance gives among all those made. */
const MARGIN = 2;
/** In a sparse table the G statistic overshoots its degrees of freedom, by this factor at most. */
const SPARSE_BIAS = 1.17;

/** For each slot, whether it depends on any other, by a G test on the pair's table of counts. */
export function findRelated(points: Points, slots: Slot[]): boolean[] {
  const columns = slots.map((slot) => codedSlot(points, slot));
  const bar = chanceExtreme((slots.length * (slots.length - 1)) / 2) + MARGIN;
  const related = slots.map(() => false);
  columns.forEach((a, i) =>
    columns.slice(0, i).forEach((b, j) => {
      if (!(related[i] && related[j]) && dependence(a, b) > bar) related[i] = related[j] = true;
    }),
  );
  return related;
}

/** Those of the slots that differ between some groups of the rows, which must have been found without them. */
export function followingGroups(points: Points, slots: Slot[], labels: Int32Array): Slot[] {
  const bar = chanceExtreme(slots.length) + MARGIN;
  return slots.filter((slot) => dependence(codedSlot(points, slot), coded(labels)) > bar);
}

/** About the largest of so many standard normal deviates. */
export function chanceExtreme(count: number): number {
  return Math.sqrt(2 * Math.log(Math.max(2, count)));
}

interface Coded {
  codes: Int32Array;
  counts: Int32Array;
}

function coded(codes: Int32Array): Coded {
  return { codes, counts: countKeys(codes, groupCount(codes)) };
}

function codedSlot(points: Points, { position, levels }: Slot): Coded {
  const values = slotValues(points, position);
  const binCount = Math.max(2, Math.min(6, Math.round(Math.sqrt(points.rowCount / 10))));
  return coded(levels ? renumbered(values) : quantileBins(values, binCount));
}

function renumbered(values: Float64Array): Int32Array {
  const codes = new Map([...new Set(values)].map((value, code) => [value, code]));
  return new Int32Array(values.map((value) => codes.get(value) ?? 0));
}

/** The G statistic as a standard normal deviate (Wilson and Hilferty 1931). */
function dependence(a: Coded, b: Coded): number {
  const width = b.counts.length;
  const cells = new Int32Array(a.counts.length * width);
  for (let row = 0; row < a.codes.length; row++) cells[a.codes[row] * width + b.codes[row]]++;
  let g = 0;
  cells.forEach((count, cell) => {
    if (count > 0)
      g +=
        2 *
        count *
        Math.log((count * a.codes.length) / (a.counts[Math.floor(cell / width)] * b.counts[cell % width]));
  });
  const [levelsA, levelsB] = [a, b].map(({ counts }) => counts.filter((count) => count > 0).length);
  const freedom = (levelsA - 1) * (levelsB - 1);
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(g / SPARSE_BIAS / freedom) - 1 + variance) / Math.sqrt(variance);
}
