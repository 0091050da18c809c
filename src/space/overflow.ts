import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import { InputError } from '../core/errors';
import { sum } from '../core/statistics';
import type { Axis } from './axes';
import { allRows, measureFrom, type Space } from './space';

/** Methods square distances and add them up, which needs room to spare below the largest float. */
const FARTHEST = 1e140;

/** Where powers of the numbers overflow, no pair is nearer than another, and every method would go astray. */
export function requireMeasurable(space: Space, axes: Axis[], compute: Compute): void {
  const total = compute.scratch(() =>
    sum(measureFrom(space, 0, allRows(space), compute.floats(space.rowCount), compute)),
  );
  if (total < FARTHEST && axes.every((axis) => !('scale' in axis) || Number.isFinite(axis.scale.spread)))
    return;
  throw new InputError(
    'overflow',
    t(
      'Some rows are too far apart to measure. If huge numbers stand for missing cells, list them as missing; otherwise use robust scaling.',
    ),
  );
}
