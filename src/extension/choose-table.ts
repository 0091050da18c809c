import { posix } from 'node:path';
import * as vscode from 'vscode';
import { findTables, TABLE_NAME } from './find-tables';

const LINES_JUDGED = 20;

interface Offer extends vscode.QuickPickItem {
  uri?: vscode.Uri;
}

/** The table in the active tab, or else the one that the user picks. */
export async function chooseTable(): Promise<vscode.Uri | undefined> {
  const active = activeFile();
  if (active && TABLE_NAME.test(active.path)) return active;
  const document = vscode.window.activeTextEditor?.document;
  if (document?.isUntitled && looksLikeTable(document)) return document.uri;

  const offer = await vscode.window.showQuickPick(offers(), {
    placeHolder: vscode.l10n.t('Choose a table'),
    matchOnDescription: true,
  });
  if (!offer || offer.uri) return offer?.uri;
  return (await vscode.window.showOpenDialog({ openLabel: vscode.l10n.t('Explore') }))?.[0];
}

export function activeFile(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  if (input instanceof vscode.TabInputTextDiff) return input.modified;
  return input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom
    ? input.uri
    : undefined;
}

/** Two lines near the top have a separator. Reading the table is the real test. */
function looksLikeTable(document: vscode.TextDocument): boolean {
  const lines = document.getText(new vscode.Range(0, 0, LINES_JUDGED, 0)).split('\n');
  return lines.filter((line) => /[,;\t|]/.test(line)).length > 1;
}

async function offers(): Promise<Offer[]> {
  const tables = await findTables();
  const untitled = vscode.workspace.textDocuments.filter((each) => each.isUntitled && each.lineCount > 1);
  return [
    ...untitled.map(({ uri }) => ({
      label: posix.basename(uri.path),
      iconPath: new vscode.ThemeIcon('new-file'),
      uri,
    })),
    ...tables
      .sort((a, b) => a.path.localeCompare(b.path))
      .map((uri) => {
        const { base, dir } = posix.parse(vscode.workspace.asRelativePath(uri));
        return { label: base, description: dir, iconPath: new vscode.ThemeIcon('table'), uri };
      }),
    {
      label: vscode.l10n.t('Another file…'),
      iconPath: new vscode.ThemeIcon('folder-opened'),
      alwaysShow: true,
    },
  ];
}
