import { relative } from 'node:path';
import { t } from '@vscode/l10n';
import { isSameFile, statsOf } from '../analysis/export/disk';
import { refuseSource, writeWhole } from '../analysis/export/files';
import type { Recipe } from '../analysis/recipe/recipe';
import { parseRecipeFile, type RecipeFile, recipeFileText } from '../analysis/recipe/file';
import { InputError } from '../core/errors';
import { readShared } from '../analysis/read-shared';
import type { TableOptions } from './options';
import { wayToTable } from './table-path';

export function readRecipe(path: string): RecipeFile {
  return parseRecipeFile(readShared(path).slice(), path);
}

/** `--out` must not replace the recipe, by whatever name it is reached. */
export function refuseRecipe(out: string, recipe: string): void {
  // Neither may exist yet. On Windows, `relative` takes no notice of case.
  if (relative(out, recipe) === '' || isSameFile(out, recipe))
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
        table: wayToTable(path, table),
      }),
    ]);
}

function earlierRecipe(path: string): RecipeFile | undefined {
  const stats = statsOf(path);
  if (!stats?.isFile() || stats.size === 0n) return undefined;
  try {
    return readRecipe(path);
  } catch (error) {
    throw new InputError(
      'overwrite',
      t('{0} It is left as it is: choose another file.', (error as Error).message),
    );
  }
}
