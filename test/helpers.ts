import { afterAll, expect } from 'vitest';
import { parseRecipe, type RecipeInput } from '../src/analysis/recipe/recipe';
import { Session } from '../src/analysis/session';
import { Compute, createWorkspace } from '../src/compute/compute';
import { allRows, measureFrom, type Space } from '../src/space/space';

export const assets = 'dist';

/** A Compute for one test file. With several threads its pool starts at once, so small inputs use it too. */
export function testCompute(threads = 1) {
  const compute = new Compute(createWorkspace(assets), { assets, threads });
  compute.startPool();
  afterAll(() => compute.close());
  return compute;
}

/** A session on CSV text, and the recipe to ask it with. */
export function open(compute: Compute, csv: string, input: Partial<RecipeInput> = {}) {
  const session = new Session(new TextEncoder().encode(csv), compute);
  return { session, stages: session.stages, recipe: parseRecipe({ version: 1, ...input }) };
}

export const unscaled = { preparation: { scale: 'none' } } as const;

export function spaceOf(compute: Compute, csv: string, input: Partial<RecipeInput> = unscaled) {
  const { stages, recipe } = open(compute, csv, input);
  return stages.space(recipe).value.space;
}

export function allDistances(compute: Compute, space: Space) {
  const line = compute.floats(space.rowCount);
  return Array.from({ length: space.rowCount }, (_, row) => [
    ...measureFrom(space, row, allRows(space), line, compute),
  ]);
}

/** The upper triangle, in the order of SciPy's pdist and R's dist. */
export function condensed(matrix: number[][]) {
  return matrix.flatMap((line, i) => line.slice(i + 1));
}

export function expectClose(actual: ArrayLike<number>, expected: ArrayLike<number>, tolerance = 1e-9) {
  expect(actual.length).toBe(expected.length);
  const misses = Array.from(expected, (wanted, at) => ({ at, wanted, got: actual[at] })).filter(
    ({ wanted, got }) =>
      got !== wanted && !(Math.abs(got - wanted) <= tolerance * Math.max(1, Math.abs(wanted))),
  );
  expect(misses.slice(0, 5)).toEqual([]);
}
