import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { Goal } from '../../compute/kernels/goal';
import { Measure, RulerField } from '../../compute/kernels/layout';
import type { Space } from '../space';
import { searcher } from './queries';
import type { Tree } from './tree';

/**
 * Gives a function that lists the tree's other rows at most `radius` from a row of its space, in no order. Each
 * answer is overwritten by the next. Make one for each block of a parallel loop.
 */
export function radiusSearch(
  tree: Tree,
  compute: Compute,
): (row: number, radius: number) => { rows: Ints; distances: Floats } {
  const { search, reaches, rows, distances } = searcher(tree, Goal.Within, tree.rows.length + 1, compute, 1);
  const group = compute.ints(1);
  let lastRadius = NaN;
  return (row, radius) => {
    if (radius !== lastRadius) reaches[0] = reachFor(tree.space, (lastRadius = radius), compute);
    group[0] = row;
    search(group);
    const count = rows.indexOf(-1);
    compute.kernels.finishDistances(tree.space.ruler, distances, count);
    return { rows: rows.subarray(0, count), distances: distances.subarray(0, count) };
  };
}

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
