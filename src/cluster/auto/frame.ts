import type { Compute } from '../../compute/compute';
import { componentScores, type Components, principalComponents } from '../../project/pca';
import type { Points } from '../../space/points';
import { describeSlots, selectSlots, type Slot, slotValues } from '../../space/slots';
import type { Structure } from '../method';
import { fitKMeans } from '../partition/kmeans';
import { findRelated, followingGroups } from './related';
import { correlatedNumbers, splitNumbers } from './standouts';
import { isHeaped, type Sample } from './ties';

/** Which columns Auto looks at, and how. */
export interface Frame {
  slots: Slot[];
  /** Columns that were set aside, because they could only split the rows by themselves. */
  unrelated: string[];
  /** True for a table with categories in which no column depends on another. */
  isPatternless: boolean;
  /** True if `slots` are just the numbers that stand out, because the rest hid the groups. */
  isNarrowed?: boolean;
  /** They stand in for the columns of a wide table. */
  components?: Components;
}

/** With fewer rows than these, the tests of dependence would miss too much to act on. */
const ROWS_TO_DENY_A_PATTERN = 40;
const ROWS_TO_SET_ASIDE = 400;
const MOST_TESTED_COLUMNS = 200;
const MOST_NUMBERS = 60;
const COMPONENTS = 30;
const TRIAL_GROUPS = 4;

export function chooseFrame({ exact: sample, smooth }: Sample, compute: Compute): Frame {
  const all = describeSlots(sample);
  const related =
    all.length > 1 && all.length <= MOST_TESTED_COLUMNS ? findRelated(sample, all) : all.map(() => true);
  const hasPattern = related.includes(true);
  const setsAside = hasPattern && sample.rowCount >= ROWS_TO_SET_ASIDE;
  const loners = all.filter(
    ({ position, levels }, i) =>
      setsAside &&
      !related[i] &&
      (levels || isHeaped(sample, position) || !hasDip(slotValues(smooth, position))),
  );
  const unrelated = unrelatedToTheRest(sample, all, loners, compute);
  const slots = all.filter((slot) => !unrelated.includes(slot));
  return {
    ...frameOf(sample, slots, compute),
    unrelated: unrelated.map(({ name }) => name),
    isPatternless:
      !hasPattern && slots.some(({ levels }) => levels) && sample.rowCount >= ROWS_TO_DENY_A_PATTERN,
  };
}

/**
 * Frames of only the numbers that stand out from noise: those that are split or correlated, then the split ones alone.
 * Where the usual frame shows some groups, only numbers that are noise may go, and only if they are most.
 */
export function narrowerFrames(
  sample: Sample,
  usual: Frame,
  structure: Structure,
  compute: Compute,
): Frame[] {
  const showsGroups = structure !== 'none';
  const numbers = usual.slots.filter(({ levels }) => !levels);
  if (showsGroups && numbers.length < usual.slots.length) return [];
  // Components leave most noise out already, so clear groups in them stand unless a few columns show more.
  const few = usual.components && structure === 'clear' ? MOST_NUMBERS : Infinity;
  const most = showsGroups ? Math.min(few, numbers.length / 2) : usual.slots.length - 1;
  const split = splitNumbers(sample, numbers, most, compute);
  if (split.length > most) return [];
  const either = [...new Set([...split, ...correlatedNumbers(sample, numbers, compute)])];
  return (showsGroups || either.length === split.length ? [either] : [either, split])
    .filter((slots) => slots.length > 0 && slots.length <= most)
    .filter((slots) => !usual.isPatternless || findRelated(sample.exact, slots).includes(true))
    .map((slots) => ({ ...frameOf(sample.exact, slots, compute), isNarrowed: true }));
}

function frameOf(sample: Points, slots: Slot[], compute: Compute): Frame {
  const isWide = slots.filter(({ levels }) => !levels).length > MOST_NUMBERS;
  const components = isWide
    ? principalComponents(selectSlots(sample, slots, compute), COMPONENTS, compute)
    : undefined;
  return { slots, unrelated: [], isPatternless: false, components };
}

/** A column can depend on no other one clearly, and yet follow the groups that the others make together. */
function unrelatedToTheRest(sample: Points, all: Slot[], loners: Slot[], compute: Compute): Slot[] {
  if (loners.length === 0) return loners;
  const rest = all.filter((slot) => !loners.includes(slot));
  const { labels } = compute.scratch(() =>
    fitKMeans(selectSlots(sample, rest, compute), TRIAL_GROUPS, 2, 0, compute),
  );
  const following = followingGroups(sample, loners, labels);
  if (following.length === 0) return loners;
  return unrelatedToTheRest(
    sample,
    all,
    loners.filter((slot) => !following.includes(slot)),
    compute,
  );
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
