// The recipes that are kept automatically, in the workspace's store.
import type { ExtensionContext, Memento, Uri } from 'vscode';
import { parseRecipe, type Recipe } from '../../analysis/recipe/recipe';

const KEY = /^((?:base-of-)?recipe(?:-\d+)?):(.*)$/;

/** One table's place in the store. What this version can't read stays untouched, and the next place is used. */
export class RecipeStore {
  /** Why an earlier place was passed over. */
  readonly problem?: string;
  readonly kept?: Recipe;
  private readonly key: string;

  constructor(
    private readonly store: Pick<Memento, 'get' | 'update'>,
    table: string,
  ) {
    for (let place = 1; ; place++) {
      this.key = `${place === 1 ? 'recipe' : `recipe-${place}`}:${table}`;
      const json = store.get(this.key);
      try {
        this.kept = json === undefined ? undefined : parseRecipe(json);
        return;
      } catch (error) {
        this.problem ??= (error as Error).message;
      }
    }
  }

  /** The recipe file's text, in its standard form, when it last agreed with the kept recipe. */
  get base(): string | undefined {
    return this.store.get<string>(`base-of-${this.key}`);
  }

  async setBase(text: string): Promise<void> {
    await this.store.update(`base-of-${this.key}`, text);
  }

  async keep(recipe: Recipe): Promise<void> {
    await this.store.update(this.key, recipe);
  }
}

/** Follows a renamed file, or every file in a renamed folder. */
export async function moveRecipes(
  { workspaceState: store }: ExtensionContext,
  from: Uri,
  to: Uri,
): Promise<void> {
  const moves = keysUnder(store, from).map(({ key, prefix, rest }) => [
    store.update(`${prefix}:${to.toString()}${rest}`, store.get(key)),
    store.update(key, undefined),
  ]);
  await Promise.all(moves.flat());
}

export async function forgetRecipe({ workspaceState: store }: ExtensionContext, table: Uri): Promise<void> {
  await Promise.all(keysUnder(store, table).map(({ key }) => store.update(key, undefined)));
}

function keysUnder(store: Memento, place: Uri): { key: string; prefix: string; rest: string }[] {
  const start = place.toString();
  return store.keys().flatMap((key) => {
    const [, prefix, table = ''] = KEY.exec(key) ?? [];
    return `${table}/`.startsWith(`${start}/`) ? { key, prefix, rest: table.slice(start.length) } : [];
  });
}
