// A recipe as a file: the recipe itself, and where its table is.
import { t } from '@vscode/l10n';
import { InputError } from '../../core/errors';
import { parseRecipe, type Recipe } from './recipe';

export const RECIPE_SUFFIX = '.kindred.json';

export interface RecipeFile {
  recipe: Recipe;
  /** From the file's folder, with forward slashes. */
  table?: string;
  $schema?: string;
}

/** A row's key, as `JSON.stringify` spreads it over four lines. */
const ROW_KEY = /\{\n +("(?:column|hash)": .*)\n +(.*)\n +\}/g;

export function parseRecipeFile(bytes: Uint8Array, name: string): RecipeFile {
  try {
    const { $schema, table, ...recipe } = parseRecipe(parseJson(bytes));
    return { recipe, table, $schema };
  } catch (error) {
    throw new InputError('recipe-file', t("{0} can't be used. {1}", name, (error as Error).message));
  }
}

/** The same recipe always gives the same text, so that a commit shows only what changed. */
export function recipeFileText({ recipe, table, $schema }: RecipeFile): string {
  return `${JSON.stringify(parseRecipe({ ...recipe, table, $schema }), null, 2).replace(ROW_KEY, '{ $1 $2 }')}\n`;
}

/** With its encoding stated, a recipe no longer depends on the editor's settings. */
export function withEncoding(recipe: Recipe, encoding: string | undefined): Recipe {
  return { ...recipe, reading: { ...recipe.reading, encoding: recipe.reading.encoding ?? encoding } };
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw new Error(t('It is not valid JSON: {0}.', (error as Error).message.replace(/\s+/g, ' ')));
  }
}
