import * as vscode from 'vscode';
import { parseRecipe, type Recipe } from '../analysis/recipe';

const keyFor = (table: vscode.Uri): string => `recipe:${table.toString()}`;

export function keptRecipe(store: vscode.Memento, table: vscode.Uri, starting: Recipe): Recipe {
  try {
    return parseRecipe(store.get(keyFor(table), starting));
  } catch {
    void vscode.window.showWarningMessage(
      vscode.l10n.t(
        'The set-up kept for this table is from another version of Kindred, so it starts on Auto.',
      ),
    );
    return starting;
  }
}

export async function keepRecipe(store: vscode.Memento, table: vscode.Uri, recipe: Recipe): Promise<void> {
  await store.update(keyFor(table), parseRecipe(recipe));
}
