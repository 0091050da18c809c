import { statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { t } from '@vscode/l10n';
import { refuseSource, writeWhole } from '../analysis/export/files';
import type { Recipe } from '../analysis/recipe';
import { parseRecipeFile, RECIPE_SUFFIX, type RecipeFile, recipeFileText } from '../analysis/recipe-file';
import { InputError } from '../core/errors';
import { readShared } from './files';
import type { TableOptions } from './options';

export function readRecipe(path: string): RecipeFile {
  return parseRecipeFile(readShared(path).slice(), path);
}

/** A recipe that names no table is for the one that it is named after. */
export function tableOfRecipe(path: string, table: string | undefined): string {
  if (table !== undefined) return isAbsolute(table) ? table : join(dirname(path), table);
  if (path.endsWith(RECIPE_SUFFIX)) return path.slice(0, -RECIPE_SUFFIX.length);
  throw new InputError('recipe-file', t('{0} names no table. Name one after it.', path));
}

/** `--out` must not replace the recipe, by whatever name it is reached. */
export function refuseRecipe(out: string, recipe: string): void {
  const [target, own] = [out, recipe].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  if (resolve(out) === resolve(recipe) || (target && target.dev === own?.dev && target.ino === own.ino))
    throw new InputError('overwrite', t('{0} is the recipe. Choose another file for the table.', out));
}

/** Checks before the work that saving at `path` would lose nothing, and gives what saves afterwards. */
export function recipeSaver(path: string, table: string, options: TableOptions): (recipe: Recipe) => void {
  refuseSource(path, table);
  if (options.out !== undefined) refuseRecipe(options.out, path);
  const earlier = earlierRecipe(path);
  if (earlier?.recipe.pairs.length && options.pairs === undefined)
    throw new InputError('overwrite', t('{0} holds pairs that would be lost. Choose another file.', path));
  return (recipe) =>
    writeWhole(path, [
      recipeFileText({
        ...earlier,
        recipe: { ...recipe, names: earlier?.recipe.names },
        table: relative(dirname(path), table).replaceAll(sep, '/'),
      }),
    ]);
}

function earlierRecipe(path: string): RecipeFile | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return undefined;
  try {
    return readRecipe(path);
  } catch (error) {
    throw new InputError(
      'overwrite',
      t('{0} It is left as it is: choose another file.', (error as Error).message),
    );
  }
}
