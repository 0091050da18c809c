import { batch, computed, effect, signal } from '@preact/signals';
import type { Opening } from '../../src/analysis/protocol';
import type { GivenName, Recipe, RecipePair } from '../../src/analysis/recipe/recipe';
import type { ColumnChoice } from '../../src/table/table';
import { ask } from './connection';
import { startAfresh, undoable } from './history';
import { paused } from './query';

type Section = 'reading' | 'preparation' | 'distance' | 'clustering' | 'outliers';

/** Set by the handshake, before anything is rendered. */
export const opening = signal<Opening>(undefined as never);
const edited = undoable(signal<Recipe | undefined>(undefined));
const editedNames = undoable(signal<GivenName[] | undefined>(undefined));
const opened = computed(() => withoutNames(opening.value.recipe));

/** What the results depend on: all but the clusters' names. */
export const recipe = computed(() => edited.value ?? opened.value);
export const givenNames = computed(() => editedNames.value ?? opening.value.recipe.names ?? []);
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

export function setNames(names: GivenName[]): void {
  editedNames.value = names;
}

/** Takes over a saved recipe, as one step that can be undone. */
export function adoptRecipe(saved: Recipe): void {
  batch(() => {
    startAfresh();
    edited.value = withoutNames(saved);
    editedNames.value = saved.names ?? [];
  });
}

/** Tells the host of every change, undoing included. */
export function keepChanges(): void {
  let isFirst = true;
  effect(() => {
    const names = givenNames.value;
    const whole = names.length > 0 ? { ...recipe.value, names } : recipe.value;
    if (!isFirst) void ask('keep', { recipe: whole });
    isFirst = false;
  });
  recipe.subscribe(() => (paused.value = false));
}

/** Every change to the set-up comes through here. */
function setRecipe(next: Recipe): void {
  if (JSON.stringify(next) !== JSON.stringify(recipe.value)) edited.value = withoutNames(next);
}

/** As JSON, it also loses the settings that are undefined. */
function withoutNames(whole: Recipe): Recipe {
  return JSON.parse(JSON.stringify({ ...whole, names: undefined })) as Recipe;
}
