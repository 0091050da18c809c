import { countKeys } from '../../core/arrays';
import { extent, quantileBins } from '../../core/statistics';
import type { Points } from '../../space/points';
import { type Slot, slotValues } from '../../space/slots';

/** How far, in standard deviations, a pair must stand out beyond the most that chance gives among all pairs. */
const MARGIN = 2;
/** In a sparse table the G statistic overshoots its degrees of freedom, by this factor at most. */
const SPARSE_BIAS = 1.17;

/** For each slot, whether it depends on any other, by a G test on the pair's table of counts. */
export function findRelated(points: Points, slots: Slot[]): boolean[] {
  const binCount = Math.max(2, Math.min(6, Math.round(Math.sqrt(points.rowCount / 10))));
  const columns = slots.map(({ position, levels }) => {
    const values = slotValues(points, position);
    const codes = levels ? renumbered(values) : quantileBins(values, binCount);
    return { codes, counts: countKeys(codes, extent(codes)[1] + 1) };
  });
  const bar = Math.sqrt(2 * Math.log(Math.max(2, (slots.length * (slots.length - 1)) / 2))) + MARGIN;
  const related = slots.map(() => false);
  columns.forEach((a, i) =>
    columns.slice(0, i).forEach((b, j) => {
      if (!(related[i] && related[j]) && dependence(a, b) > bar) related[i] = related[j] = true;
    }),
  );
  return related;
}

interface Coded {
  codes: Int32Array;
  counts: Int32Array;
}

function renumbered(values: Float64Array): Int32Array {
  const codes = new Map([...new Set(values)].map((value, code) => [value, code]));
  return Int32Array.from(values, (value) => codes.get(value) ?? 0);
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
