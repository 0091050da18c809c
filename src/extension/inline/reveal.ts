import * as vscode from 'vscode';
import type { OpenTable } from '../open-table';
import { reportFailure } from '../report-failure';
import { documentOf } from '../table-file';
import { requireSaved } from './documents';

/** Shows a row's line beside the panel, or says why it can't. */
export async function revealRow(table: OpenTable, row: number): Promise<void> {
  try {
    const line = await table.ask('lineOfRow', { recipe: table.recipe, row });
    requireSaved(documentOf(table.uri));
    const options = { selection: new vscode.Range(line, 0, line, 0), viewColumn: columnFor(table.uri) };
    // Unlike showTextDocument, this also opens a file that is too large for extensions to see.
    await vscode.commands.executeCommand('vscode.openWith', table.uri, 'default', options);
  } catch (error) {
    reportFailure(error);
  }
}

/** Another group that has the file open already, so that the panel stays in view. */
function columnFor(file: vscode.Uri): vscode.ViewColumn {
  const isFile = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputText && input.uri.toString() === file.toString();
  const group = vscode.window.tabGroups.all.find(({ isActive, tabs }) => !isActive && tabs.some(isFile));
  return group?.viewColumn ?? vscode.ViewColumn.Beside;
}
