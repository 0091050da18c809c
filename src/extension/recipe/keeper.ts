// Holds a table's recipe in step with its saved file. Whichever changed since they last agreed wins; if both
// did, the user chooses, and the other becomes a backup.
import { t } from '@vscode/l10n';
import type { RecipeStanding } from '../../analysis/host-protocol';
import { parseRecipe, type Recipe } from '../../analysis/recipe/recipe';
import {
  parseRecipeFile,
  RECIPE_SUFFIX,
  type RecipeFile,
  recipeFileText,
  withEncoding,
} from '../../analysis/recipe/file';
import { InputError } from '../../core/errors';
import type { RecipeStore } from './store';

/** The table's folder. */
export interface Folder {
  /** Undefined if there is no such file. */
  read(name: string): Promise<Uint8Array | undefined>;
  write(name: string, bytes: Uint8Array): Promise<void>;
}

interface KeeperOptions {
  table: string;
  store: RecipeStore;
  folder: Folder;
  starting: Recipe;
  /** The saved recipe has replaced the one in use. */
  onAdopt: () => void;
}

export class RecipeKeeper {
  recipe: Recipe;
  readonly fileName: string;
  private saved?: RecipeFile & { bytes: Uint8Array };
  private problem?: string;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: KeeperOptions) {
    this.recipe = options.store.kept ?? options.starting;
    this.fileName = options.table + RECIPE_SUFFIX;
  }

  get standing(): RecipeStanding {
    const { saved, problem, fileName, options } = this;
    const state = !saved
      ? 'none'
      : this.matches(saved.recipe)
        ? 'saved'
        : standardText(saved.recipe) === options.store.base
          ? 'changed'
          : 'conflict';
    return { fileName, state, fileProblem: problem, storeProblem: options.store.problem };
  }

  async keep(recipe: Recipe): Promise<void> {
    this.recipe = parseRecipe(recipe);
    await this.options.store.keep(this.recipe);
  }

  /** Looks at the file again. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.follow());
  }

  /** Gives the backup's name, if `overConflict` led to one. */
  save(encoding: string, overConflict = false): Promise<string | undefined> {
    return this.inTurn(async () => {
      await this.follow();
      if (this.problem)
        throw new InputError('overwrite', t('{0} Mend or move it, and save again.', this.problem));
      const isConflict = this.standing.state === 'conflict';
      if (isConflict && !overConflict) {
        const message = t(
          '{0} has changes that are not in the panel. Choose there which to use.',
          this.fileName,
        );
        throw new InputError('overwrite', message);
      }
      const backup = isConflict && this.saved ? await this.backUp(this.saved.bytes) : undefined;
      const recipe = withEncoding(this.recipe, encoding);
      await this.options.folder.write(this.fileName, this.bytesOf(recipe));
      await this.options.store.setBase(standardText(recipe));
      await this.follow();
      return backup;
    });
  }

  /** Ends a conflict in the file's favour, and gives the name of the backup of the recipe in use. */
  useSaved(): Promise<string | undefined> {
    return this.inTurn(async () => {
      await this.follow();
      if (!this.saved || this.standing.state !== 'conflict') return undefined;
      const backup = await this.backUp(this.bytesOf(this.recipe));
      await this.adopt(this.saved.recipe);
      return backup;
    });
  }

  private async follow(): Promise<void> {
    const { store, folder, starting } = this.options;
    try {
      const bytes = await folder.read(this.fileName);
      this.saved = bytes?.length ? { ...parseRecipeFile(bytes, this.fileName), bytes } : undefined;
      this.problem = undefined;
    } catch (error) {
      [this.saved, this.problem] = [undefined, (error as Error).message];
    }
    if (!this.saved) return;
    const { recipe } = this.saved;
    if (standardText(recipe) === store.base) return;
    const isUntouched = this.matches(
      store.base === undefined ? starting : (JSON.parse(store.base) as Recipe),
    );
    if (isUntouched || this.matches(recipe)) await this.adopt(recipe);
  }

  private async adopt(recipe: Recipe): Promise<void> {
    const stored = Promise.all([this.keep(recipe), this.options.store.setBase(standardText(recipe))]);
    this.options.onAdopt();
    await stored;
  }

  /** A saved recipe states the encoding that the one in use may leave on Auto. */
  private matches(saved: Recipe): boolean {
    return standardText(withEncoding(this.recipe, saved.reading.encoding)) === standardText(saved);
  }

  private async backUp(bytes: Uint8Array): Promise<string> {
    const { table, folder } = this.options;
    for (let number = 1; ; number++) {
      const name = `${table}.backup-${number}${RECIPE_SUFFIX}`;
      if (await folder.read(name)) continue;
      await folder.write(name, bytes);
      return name;
    }
  }

  private bytesOf(recipe: Recipe): Uint8Array {
    const file = { recipe, table: this.options.table, $schema: this.saved?.$schema };
    return new TextEncoder().encode(recipeFileText(file));
  }

  /** Saving sets off the watcher, whose reading must not cut in. */
  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => {});
    return turn;
  }
}

/** JSON with its keys in order, so that equal recipes have equal text. */
function standardText(recipe: Recipe): string {
  return JSON.stringify(recipe, (_, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
