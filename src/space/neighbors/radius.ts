import type { Compute } from '../../compute/compute';
import { Measure, RulerField } from '../../compute/kernels/layout';
import type { Space } from '../space';

/** The least reduced distance whose distance is more than `radius`, so that rounding loses no row at the edge. */
export function reachFor(space: Space, radius: number, compute: Compute): number {
  return compute.scratch(() => {
    const trial = compute.floats(2);
    const estimate = reduceDistance(space, radius);
    let [within, beyond] = [estimate * (1 - 1e-9), estimate * (1 + 1e-9) + Number.MIN_VALUE];
    for (let middle; (middle = (within + beyond) / 2) > within && middle < beyond;) {
      trial[0] = middle;
      compute.kernels.finishDistances(space.ruler, trial, 1);
      if (trial[0] > radius) beyond = middle;
      else within = middle;
    }
    return beyond;
  });
}

/** Undoes `finishDistances`, but for rounding. */
export function reduceDistance({ measure, ruler }: Space, distance: number): number {
  if (measure === Measure.Euclidean) return distance * distance;
  if (measure === Measure.HalfSquared) return 2 * distance;
  return measure === Measure.Minkowski ? distance ** ruler[RulerField.Order] : distance;
}
