import type { Compute } from '../compute/compute';
import { TooFarApart } from '../core/errors';
import { sum } from '../core/statistics';
import type { Axis } from './axes';
import { allRows, measureFrom, type Space } from './space';

/** Methods square distances and add them up, which needs room to spare below the largest float. */
const FARTHEST = 1e140;

export function requireMeasurable(space: Space, axes: Axis[], compute: Compute): void {
  const total = compute.scratch(() =>
    sum(measureFrom(space, 0, allRows(space), compute.floats(space.rowCount), compute)),
  );
  if (total < FARTHEST && axes.every((axis) => !('scale' in axis) || Number.isFinite(axis.scale.spread)))
    return;
  throw new TooFarApart();
}
