import type { Compute } from '../../compute/compute';
import type { Pair } from '../../core/pairs';
import type { Random } from '../../core/random';
import type { Points } from '../../space/points';
import { groupsOf } from '../groups';
import { fitTaught, type Shape, startingLabels, type Taught } from './constrained';
import { lookThrough, transformedView, type View, weightedView } from './views';

const ROUND: Shape = { covariance: 'spherical', pooling: 1 };
const STRETCHED: Shape = { covariance: 'diag', pooling: 0.2, rounding: 0.1 };
const TILTED: Shape = { covariance: 'full', pooling: 0.2, rounding: 0.1 };
const TILTED_ALIKE: Shape = { covariance: 'tied', rounding: 0.03 };

export interface Model extends Taught {
  view: View;
}

/** Always in the same order: round clusters in each of the three views, then the three other shapes. */
export function fitModels(
  points: Points,
  plain: View,
  pairs: Pair[],
  k: number,
  starts: number,
  random: Random,
  compute: Compute,
): Model[] {
  return compute.scratch(() => {
    const groups = groupsOf(pairs);
    const views = [
      plain,
      transformedView(points, plain, pairs, compute),
      weightedView(points, pairs, compute),
    ];
    const seen = views.map((view) => lookThrough(view, points, compute));
    const fit = (view: number, start: Int32Array, shape: Shape): Model => ({
      ...fitTaught(seen[view], groups, start, k, shape, compute),
      view: views[view],
    });
    const round = seen.map((each, view) =>
      fit(view, startingLabels(each, groups, k, starts, random, compute), ROUND),
    );
    return [
      ...round,
      fit(0, round[0].labels, STRETCHED),
      fit(0, round[1].labels, TILTED),
      fit(0, round[1].labels, TILTED_ALIKE),
    ];
  });
}
