import type { Description, ParameterSet } from './parameters';

/** What every clustering and outlier method says about itself. */
export interface MethodDescription<Set extends ParameterSet = ParameterSet> extends Description<Set> {
  family: string;
  /** A method that needs coordinates measures them the Euclidean way, whichever distance was chosen. */
  needs: 'coordinates' | 'distance';
  /** Orders of growth, in n rows, d columns and k clusters or neighbours. */
  cost: { time: string; memory: string };
}
