// The way from a recipe to its table, as the recipe states it and as this machine spells it.
import nativePaths from 'node:path';
import { t } from '@vscode/l10n';
import { RECIPE_SUFFIX } from '../analysis/recipe/file';
import { InputError } from '../core/errors';

/** With forward slashes, so that the recipe serves on any system. A table on another drive gets its whole path. */
export function wayToTable(recipe: string, table: string, paths = nativePaths): string {
  return paths.relative(paths.dirname(recipe), table).replaceAll(paths.sep, '/');
}

/** A recipe that names no table is for the one that it is named after. */
export function tableOfRecipe(recipe: string, way: string | undefined, paths = nativePaths): string {
  if (way === undefined) {
    if (recipe.toLowerCase().endsWith(RECIPE_SUFFIX)) return recipe.slice(0, -RECIPE_SUFFIX.length);
    throw new InputError('recipe-file', t('{0} names no table. Name one after it.', recipe));
  }
  const folder = paths.dirname(recipe);
  const table = paths.isAbsolute(way) ? paths.resolve(folder, way) : paths.join(folder, way);
  // Windows signs in to any computer that a path names, and a recipe may be a stranger's.
  const [root, ownRoot] = [table, recipe].map((path) => paths.parse(paths.resolve(path)).root.toLowerCase());
  if (root.startsWith('\\\\') && root !== ownRoot)
    throw new InputError(
      'recipe-file',
      t('{0} names a table on the network, {1}. To use that table, name it after the recipe.', recipe, table),
    );
  return table;
}
