// Saving a recipe, with what the user is told about it.
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { RecipeAction } from '../../analysis/host-protocol';
import { literalNotification } from '../escape';
import type { OpenTable } from '../open-table';

export async function actOnRecipe(table: OpenTable, action: RecipeAction, encoding?: string): Promise<void> {
  const { keeper } = table;
  try {
    if (action === 'open') return await show(table, keeper.fileName);
    const isFirst = keeper.standing.state === 'none';
    const backup = await (action === 'useSaved'
      ? keeper.useSaved()
      : keeper.save(encoding ?? table.editorEncoding, action === 'saveOverConflict'));
    if (backup) void offer(table, backup, t('The other recipe is kept as {0}.', backup));
    else if (isFirst) void offer(table, keeper.fileName, t('The recipe is saved as {0}.', keeper.fileName));
  } catch (error) {
    const message = t('Nothing was saved. {0}', (error as Error).message);
    void vscode.window.showErrorMessage(literalNotification(message));
  } finally {
    table.announceStanding();
  }
}

async function offer(table: OpenTable, name: string, message: string): Promise<void> {
  if (await vscode.window.showInformationMessage(literalNotification(message), t('Open')))
    await show(table, name);
}

async function show(table: OpenTable, name: string): Promise<void> {
  await vscode.commands.executeCommand('vscode.open', vscode.Uri.joinPath(table.uri, '..', name));
}
