import type { Compute } from '../compute/compute';
import type { Notice } from '../core/notice';
import type { Pair } from '../core/pairs';
import type { Description, ParameterSet, Settings } from '../core/parameters';
import type { Axis } from './axes';
import { encodePoints } from './encode';
import type { Features } from './features';
import type { Points } from './points';
import type { Space } from './space';

/** Features with their scaling fitted: what every distance starts from. */
export interface Prepared extends Features {
  axes: Axis[];
  /** Clustering caps extreme numbers, so that a few can't decide it. Everything else needs them whole. */
  fenced: boolean;
  /** Given only to a distance that `learns`. */
  pairs?: Pair[];
}

export interface Distance<Set extends ParameterSet = ParameterSet> extends Description<Set> {
  /** True if it has a scaling of its own. */
  readsColumns?: boolean;
  /** True if it can pass over missing cells instead of filling them. */
  skipsGaps?: boolean;
  /** True if it is learned from pairs. */
  learns?: boolean;
  build(prepared: Prepared, settings: Settings<Set>, compute: Compute): Space & { notices?: Notice[] };
}

export function defineDistance<const Set extends ParameterSet>(distance: Distance<Set>): Distance<Set> {
  return distance;
}

/** The scaled points, weighted so that a column of weight w counts w times in a sum of powers `order`. */
export function scaledPoints(
  { axes, rows, scaling, fenced }: Prepared,
  order: number,
  compute: Compute,
): Points {
  // Two standard deviations give an evenly split yes/no column the variance of a standardised number.
  const mismatch = scaling === 'none' || scaling === 'minmax' ? 1 : 2;
  return encodePoints(axes, rows, { factor: (weight) => weight ** (1 / order), mismatch, fenced }, compute);
}
