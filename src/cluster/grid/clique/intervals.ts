// Columns cut into the intervals that CLIQUE's units are made of.
import { countBelow, countKeys } from '../../../core/arrays';
import { distinctValues, sortedCopy } from '../../../core/sort';
import { withoutGaps } from '../../../core/statistics';
import { type Axis, numberReader } from '../../../space/axes';
import { tame } from '../../../space/scaling';
import type { FeatureColumn } from '../../../table/table';
import { cutRange, usualBounds, usualStep } from '../bounds';

export interface CutColumn {
  column: FeatureColumn;
  count: number;
  /** Whether neighbouring intervals touch. A category's levels don't. */
  isOrdered: boolean;
  /** For a row of the table; -1 if its cell is missing or far out. */
  intervalOf: (row: number) => number;
  /** The interval of each sampled row, and each interval's share of those rows. */
  sampled: Int32Array;
  shares: Float64Array;
}

/** Rarer levels than these are in no unit. */
const MOST_LEVELS = 100;

/** `sample` holds rows of the table. */
export function cutColumn(axis: Axis, sample: Int32Array, intervals: number): CutColumn {
  const { column } = axis;
  const cut = cutterOf(axis, sample, intervals);
  const sampled = sample.map(cut.intervalOf);
  const shares = Float64Array.from(countKeys(sampled, cut.count), (count) => count / sample.length);
  return { ...cut, column, isOrdered: 'values' in column || column.type === 'ordinal', sampled, shares };
}

function cutterOf(
  axis: Axis,
  sample: Int32Array,
  intervals: number,
): Pick<CutColumn, 'count' | 'intervalOf'> {
  const read = numberReader(axis.column);
  if ('codes' in axis) {
    const count = Math.min(axis.codes.length, MOST_LEVELS);
    return { count, intervalOf: (row) => (axis.codes[read(row)] < count ? axis.codes[read(row)] : -1) };
  }
  const { taming } = axis.scale;
  const position = taming && 'values' in axis.column ? (row: number) => tame(taming, read(row)) : read;
  const sorted = sortedCopy(withoutGaps(new Float64Array(sample).map(position)));
  const distinct = distinctValues(sorted);
  // An interval for each value, so that no empty one comes between two ratings.
  if (distinct.length <= intervals) {
    const intervalOf = (row: number): number => {
      const rank = countBelow(distinct, position(row));
      return distinct[rank] === position(row) ? rank : -1;
    };
    return { count: distinct.length, intervalOf };
  }
  const [low, high] = usualBounds(sorted);
  const { start, width, count } = cutRange(low, high, (high - low) / intervals, usualStep(distinct));
  const intervalOf = (row: number): number => {
    const place = (position(row) - start) / width;
    // Rows that were not sampled may lie a little beyond the bounds.
    return place > -1 && place < count + 1 ? Math.min(count - 1, Math.trunc(place)) : -1;
  };
  return { count, intervalOf };
}
