import * as vscode from 'vscode';

export function sampleUri(context: vscode.ExtensionContext): vscode.Uri {
  return vscode.Uri.joinPath(context.extensionUri, 'dist', 'sample', 'palmer-penguins.csv');
}

export function creditFor(table: vscode.Uri, context: vscode.ExtensionContext): string | undefined {
  return table.fsPath === sampleUri(context).fsPath
    ? vscode.l10n.t('Palmer penguins: Gorman, Williams and Fraser (2014), Palmer Station LTER. CC0.')
    : undefined;
}
