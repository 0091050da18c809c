import type { Compute } from '../../compute/compute';
import { Measure } from '../../compute/kernels/layout';
import { type Axis, fitAxes } from '../../space/axes';
import { gowerOnPoints } from '../../space/distances/gower';
import { encodePoints } from '../../space/encode';
import type { Features } from '../../space/features';
import { slotNames } from '../../space/points';
import { createSpace, type Space } from '../../space/space';

/** Every cell on a scale where its column's range is about 1, a missing one as NaN, under Manhattan distance. */
export interface Cells {
  space: Space;
  /** The axis in each slot of the space's points, and what its values were multiplied by. */
  slots: ({ axis: Axis; factor: number } | undefined)[];
}

/** Two different categories are this share of a number's range apart. Under Gower's rule for gaps, the whole of it. */
const MISMATCH = 0.6;

export function encodeCells({ columns, rows }: Features, compute: Compute): Cells {
  const axes = fitAxes(columns, rows, 'outliers', compute);
  const keepGaps = axes.some(({ missing }) => missing > 0);
  const factor = (weight: number): number => (keepGaps ? 1 : weight);
  const points = encodePoints(axes, rows, { factor, mismatch: MISMATCH, keepGaps }, compute);
  const byName = new Map(
    axes.map((axis) => [axis.column.name, { axis, factor: factor(axis.column.weight) }]),
  );
  const slots = slotNames(points).map((name) => (name === undefined ? undefined : byName.get(name)));
  const space = keepGaps
    ? gowerOnPoints(
        points,
        slots.map((slot) => slot && { weight: slot.axis.column.weight, floor: -Infinity }),
        compute,
      )
    : createSpace(points, Measure.Manhattan, {}, compute);
  return { space, slots };
}
