import { readFileSync } from 'node:fs';
import { parseRecipe, type RecipeInput } from '../../../src/analysis/recipe/recipe';
import { Stages } from '../../../src/analysis/stages';
import { Compute, createWorkspace } from '../../../src/compute/compute';
import { InputError } from '../../../src/core/errors';
import { seededRandom, shuffle } from '../../../src/core/random';
import type { CategoryColumn } from '../../../src/table/table';

export type Scores = Record<string, number>;

export interface QualityOptions {
  toldK: boolean;
  methods?: string[];
  peers: boolean;
  /** A folder for the files that peers read. */
  scratch: string;
}

/** A seeded sample of a labelled file's rows, in a random order, ready to be analysed. */
export function openTrial(file: string, seed: number, mostRows: number) {
  const [header, ...lines] = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  const csv = [header, ...shuffle(seededRandom(seed), lines).slice(0, mostRows)].join('\n');
  const stages = new Stages(Buffer.from(csv), new Compute(createWorkspace('dist')));
  const recipe = (input: Partial<RecipeInput> = {}) =>
    parseRecipe({ version: 1, seed, columns: [{ name: 'class', role: 'label' }], ...input });
  const label = stages.table(recipe()).value.columns.find(({ role }) => role === 'label') as CategoryColumn;
  const truth = stages.prepared(recipe()).value.rows.map((row) => label.codes[row]);
  return { csv, stages, recipe, truth, levels: label.levels };
}

/** NaN where a method refuses the table, so that no mean quietly leaves the set out. */
export function unlessRefused(score: () => number) {
  try {
    return score();
  } catch (error) {
    if (error instanceof InputError) return NaN;
    throw error;
  }
}
