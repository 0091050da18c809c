import type { Compute } from '../../compute/compute';
import { componentScores, type Components, principalComponents } from '../../project/pca';
import type { Points } from '../../space/points';
import { describeSlots, selectSlots, type Slot, slotValues } from '../../space/slots';
import { findRelated } from './related';
import { isHeaped, type Sample } from './ties';

/** Which columns Auto looks at, and how. */
export interface Frame {
  slots: Slot[];
  /** Columns that were set aside, because they could only split the rows by themselves. */
  unrelated: string[];
  /** True for a table with categories in which no column depends on another. */
  isPatternless: boolean;
  /** They stand in for the columns of a wide table. */
  components?: Components;
}

/** With fewer rows than these, the tests of dependence would miss too much to act on. */
const ROWS_TO_DENY_A_PATTERN = 40;
const ROWS_TO_SET_ASIDE = 400;
const MOST_TESTED_COLUMNS = 200;
const MOST_NUMBERS = 60;
const COMPONENTS = 30;

export function chooseFrame({ exact: sample, smooth }: Sample, compute: Compute): Frame {
  const all = describeSlots(sample);
  const related =
    all.length > 1 && all.length <= MOST_TESTED_COLUMNS ? findRelated(sample, all) : all.map(() => true);
  const hasPattern = related.includes(true);
  const setsAside = hasPattern && sample.rowCount >= ROWS_TO_SET_ASIDE;
  const unrelated = all.filter(
    ({ position, levels }, i) =>
      setsAside &&
      !related[i] &&
      (levels || isHeaped(sample, position) || !hasDip(slotValues(smooth, position))),
  );
  const slots = all.filter((slot) => !unrelated.includes(slot));
  const numberCount = slots.filter(({ levels }) => !levels).length;
  return {
    slots,
    unrelated: unrelated.map(({ name }) => name),
    isPatternless: !hasPattern && numberCount < slots.length && sample.rowCount >= ROWS_TO_DENY_A_PATTERN,
    components:
      numberCount > MOST_NUMBERS
        ? principalComponents(selectSlots(sample, slots, compute), COMPONENTS, compute)
        : undefined,
  };
}

export function inFrame(source: Points, { slots, components }: Frame, compute: Compute): Points {
  const points = slots.length > 0 ? selectSlots(source, slots, compute) : source;
  if (!components) return points;
  const numberNames = components.directions.map((_, i) => `PC${i + 1}`);
  const scores = componentScores(points, components, numberNames.length, compute);
  return { ...scores, numberWidth: scores.stride, numberNames, categories: [] };
}

/** Whether some twentieth of a column's values is spread three times as thinly as one on either side of it. */
function hasDip(column: Float64Array): boolean {
  const sorted = column.sort();
  const at = (twentieths: number): number => sorted[Math.round((twentieths * (sorted.length - 1)) / 20)];
  const widths = Array.from({ length: 20 }, (_, i) => at(i + 1) - at(i));
  return widths.some(
    (width, i) => width > 3 * Math.max(Math.min(...widths.slice(0, i)), Math.min(...widths.slice(i + 1))),
  );
}
