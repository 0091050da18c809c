import './language';
import * as vscode from 'vscode';
import { AnalysedFiles } from './analysed-files';
import { registerCommands } from './commands';
import { showInlineResults } from './inline/inline-results';
import { Moves } from './moves';
import { sampleUri } from './sample';
import { provideTabs } from './tabs';

export function activate(context: vscode.ExtensionContext): void {
  const files = new AnalysedFiles(context);
  const moves = new Moves(files, context);
  context.subscriptions.push(
    files,
    moves,
    provideTabs(files, moves),
    registerCommands(files, context),
    showInlineResults(files),
  );

  // `npm start` opens this folder, to show the sample at once.
  const [folder] = vscode.workspace.workspaceFolders ?? [];
  const sampleFolder = vscode.Uri.joinPath(sampleUri(context), '..');
  if (folder?.uri.fsPath === sampleFolder.fsPath) files.open(sampleUri(context)).show();
}
