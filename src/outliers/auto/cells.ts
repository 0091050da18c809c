// Every cell on a scale where its column's range is about 1, a missing one as NaN, under Manhattan distance.
// A table's cells are as large as the table, so rows are encoded when they are needed.
import type { Compute } from '../../compute/compute';
import type { Ints } from '../../compute/kernels';
import { Measure } from '../../compute/kernels/layout';
import { type Axis, fitAxes } from '../../space/axes';
import { gowerOnPoints } from '../../space/distances/gower';
import { encodePoints } from '../../space/encode';
import type { Features } from '../../space/features';
import { type Points, slotNames } from '../../space/points';
import { createSpace, type Space } from '../../space/space';

export interface CellCoding {
  axes: Axis[];
  /** The table's row for each row of the space. */
  rows: Ints;
  hasGaps: boolean;
}

/** The axis in each slot of the cells. Padding has none. */
export type CellSlots = (Axis | undefined)[];

/** Two different categories are this share of a number's range apart. Under Gower's rule for gaps, the whole of it. */
const MISMATCH = 0.6;

export function fitCellCoding({ columns, rows }: Features, compute: Compute): CellCoding {
  const axes = fitAxes(columns, rows, 'outliers', compute);
  return { axes, rows, hasGaps: axes.some(({ missing }) => missing > 0) };
}

/** The cells of some rows of the space. */
export function encodeCells(coding: CellCoding, positions: ArrayLike<number>, compute: Compute): Space {
  const rows = compute.ints(positions.length);
  for (let i = 0; i < rows.length; i++) rows[i] = coding.rows[positions[i]];
  const factor = (weight: number): number => factorOf(coding, weight);
  const points = encodePoints(
    coding.axes,
    rows,
    { factor, mismatch: MISMATCH, keepGaps: coding.hasGaps },
    compute,
  );
  if (!coding.hasGaps) return createSpace(points, Measure.Manhattan, {}, compute);
  const weights = slotsOf(coding, points).map(
    (axis) => axis && { weight: axis.column.weight, floor: -Infinity },
  );
  return gowerOnPoints(points, weights, compute);
}

export function slotsOf(coding: CellCoding, cells: Points): CellSlots {
  const byName = new Map<string | undefined, Axis>(coding.axes.map((axis) => [axis.column.name, axis]));
  return slotNames(cells).map((name) => byName.get(name));
}

/** What the cells of a column with this weight are multiplied by. Gower's distance has the weights in its ruler. */
export function factorOf({ hasGaps }: CellCoding, weight: number): number {
  return hasGaps ? 1 : weight;
}
