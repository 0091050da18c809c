import { batch, computed, signal } from '@preact/signals';
import type { Opening } from '../../src/analysis/protocol';
import type { Recipe, RecipePair } from '../../src/analysis/recipe';
import type { ColumnChoice } from '../../src/table/table';
import { ask } from './connection';
import { paused } from './query';

type Section = 'reading' | 'preparation' | 'distance' | 'clustering' | 'outliers';

/** Set by the handshake, before anything is rendered. */
export const opening = signal<Opening>(undefined as never);
const edited = signal<Recipe | undefined>(undefined);

export const recipe = computed(() => edited.value ?? opening.value.recipe);
export const isAllAuto = computed(
  () => JSON.stringify({ ...recipe.value, pairs: [] }) === JSON.stringify(opening.value.defaultRecipe),
);

/** As JSON: the settings that decide what a clustering method is given. */
export const recipeBeforeClustering = computed(() =>
  JSON.stringify({ ...recipe.value, clustering: undefined, outliers: undefined }),
);

/** Changes some of a section's settings. An undefined one goes back to Auto. */
export function change<S extends Section>(section: S, settings: Partial<Recipe[S]>): void {
  setRecipe({ ...recipe.value, [section]: { ...recipe.value[section], ...settings } });
}

export function changeColumn(name: string, settings: Partial<ColumnChoice>): void {
  const others = recipe.value.columns.filter((column) => column.name !== name);
  const choice = { name, ...columnChoice(name), ...settings };
  const isAuto = Object.values(choice).filter((value) => value !== undefined).length === 1;
  setRecipe({ ...recipe.value, columns: isAuto ? others : [...others, choice] });
}

export function columnChoice(name: string): ColumnChoice | undefined {
  return recipe.value.columns.find((column) => column.name === name);
}

export function setPairs(pairs: RecipePair[]): void {
  setRecipe({ ...recipe.value, pairs });
}

/** Pairs are the user's work rather than a setting, so they stay. */
export function resetRecipe(): void {
  setRecipe({ ...opening.value.defaultRecipe, pairs: recipe.value.pairs });
}

/** Every change to the set-up comes through here. */
function setRecipe(next: Recipe): void {
  // As JSON, it loses the settings that are undefined.
  const kept = JSON.parse(JSON.stringify(next)) as Recipe;
  batch(() => {
    edited.value = kept;
    paused.value = false;
  });
  void ask('keep', { recipe: kept });
}
