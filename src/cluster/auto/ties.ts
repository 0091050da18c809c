// Ratings, counts and rounded numbers lie in stripes, which must not be taken for groups.
import type { Compute } from '../../compute/compute';
import type { Random } from '../../core/random';
import { distinctValues, quantile } from '../../core/statistics';
import type { Points } from '../../space/points';
import { setSlotValues, slotValues } from '../../space/slots';

const HEAPED = 0.15;

/** A copy in which each number with ties is spread evenly over the usual step between its values. */
export function blurred(points: Points, random: Random, compute: Compute): Points {
  const copy = { ...points, values: compute.floats(points.values) };
  points.numberNames.forEach((_, slot) => {
    const values = slotValues(points, slot);
    const distinct = distinctValues(values);
    if (distinct.length < 2 || distinct.length > values.length / 2) return;
    const step = quantile(
      distinct.subarray(1).map((value, i) => value - distinct[i]),
      0.5,
    );
    setSlotValues(
      copy,
      slot,
      values.map((value) => value + step * (random() - 0.5)),
    );
  });
  return copy;
}

/** Whether one value takes so large a share of the rows that even blurring leaves a stripe. */
export function isHeaped(points: Points, slot: number): boolean {
  const span = Math.ceil(HEAPED * points.rowCount);
  return slotValues(points, slot)
    .sort()
    .some((value, i, sorted) => value === sorted[i + span]);
}

/** The same rows as they are, and blurred. */
export interface Sample {
  exact: Points;
  smooth: Points;
}
