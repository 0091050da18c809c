import * as vscode from 'vscode';
import type { OpenTable } from '../open-table';

export async function revealRow(table: OpenTable, row: number): Promise<void> {
  const line = await table.ask('lineOfRow', { recipe: table.recipe, row });
  await vscode.window.showTextDocument(table.uri, { selection: new vscode.Range(line, 0, line, 0) });
}
