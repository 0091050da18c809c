import type { Description, ParameterSet } from './parameters';

/** What every clustering and outlier method says about itself. */
export interface MethodDescription<Set extends ParameterSet = ParameterSet> extends Description<Set> {
  family: string;
  /** A method that needs coordinates measures them the Euclidean way, whichever distance was chosen. */
  needs: 'coordinates' | 'distance';
  /** Orders of growth, in n rows, d columns and k clusters or neighbours. */
  cost: { time: string; memory: string };
}

/** The most rows that fit, in whole hundreds. If some fit, so must fewer. */
export function mostRows(fits: (rowCount: number) => boolean): number {
  let most = 0;
  for (let step = 100 * 2 ** 24; step >= 100; step /= 2) if (fits(most + step)) most += step;
  return most;
}
