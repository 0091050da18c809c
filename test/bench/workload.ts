import type { Recipe, RecipeInput } from '../../src/analysis/recipe';
import type { Stages } from '../../src/analysis/stages';

export interface Workload {
  title: string;
  rows: number;
  columns: number;
  /** The peer's name, its script in peers/, and its key there. */
  peer: [string, string, string];
  recipe?: Partial<RecipeInput>;
  /** Counts the reading too. */
  fromBytes?: boolean;
  run(stages: Stages, recipe: Recipe): ArrayLike<number>;
  /** Says how the two answers compare, and whether ours is as good. */
  compare(ours: number[], theirs: number[], points: number[][]): [string, boolean];
}
