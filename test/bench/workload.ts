import type { Recipe, RecipeInput } from '../../src/analysis/recipe/recipe';
import type { Stages } from '../../src/analysis/stages';
import type { Cell } from '../generate';
import type { Peer } from './peer';

export interface Workload<Value extends Cell = number> {
  title: string;
  rows: number;
  columns: number;
  /** Overlapping groups of numbers, unless this is given. */
  table?: (rows: number, columns: number) => Value[][];
  /** The speed-up is against the fastest. */
  peers: Peer[];
  /** Counts towards the geometric mean. */
  isCore?: boolean;
  recipe?: Partial<RecipeInput>;
  /** Counts the reading too. */
  fromBytes?: boolean;
  run(stages: Stages, recipe: Recipe): ArrayLike<number>;
  /** Says how the two answers compare, and whether ours is as good. */
  compare(ours: number[], theirs: number[], cells: Value[][]): Verdict;
}

export type Verdict = [string, boolean];

export const clusterLabels: Workload['run'] = (stages, recipe) => stages.clusters(recipe).value.labels;

/** For answers that should be the same numbers, to six decimals. */
export function sameValues(name: string, ours: number[], theirs: number[], leastShare = 1): Verdict {
  const same = ours.filter((value, i) => Math.abs(value - theirs[i]) < 1e-6).length / theirs.length;
  return [`${(100 * same).toFixed(2)}% of ${name} within 1e-6`, same >= leastShare];
}
