import * as vscode from 'vscode';
import { defaultRecipe, type Recipe } from '../analysis/recipe/recipe';
import { startingSeed } from './settings';

export function sampleUri(context: vscode.ExtensionContext): vscode.Uri {
  return vscode.Uri.joinPath(context.extensionUri, 'dist', 'sample', 'palmer-penguins.csv');
}

export function creditFor(table: vscode.Uri, context: vscode.ExtensionContext): string | undefined {
  return isSample(table, context)
    ? vscode.l10n.t('Palmer penguins: Gorman, Williams and Fraser (2014), Palmer Station LTER. CC0.')
    : undefined;
}

/** The sample's species are held back, to show how well groups found without them agree. */
export function startingRecipe(table: vscode.Uri, context: vscode.ExtensionContext): Recipe {
  const recipe = defaultRecipe();
  return {
    ...recipe,
    seed: startingSeed(table) ?? recipe.seed,
    columns: isSample(table, context) ? [{ name: 'species', role: 'label' }] : [],
  };
}

function isSample(table: vscode.Uri, context: vscode.ExtensionContext): boolean {
  return table.fsPath === sampleUri(context).fsPath;
}
