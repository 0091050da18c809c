import { posix } from 'node:path';
import * as vscode from 'vscode';

const TABLE_NAME = /\.(csv|tsv|tab|psv)$/i;
const TABLE_GLOB = '**/*.{[cC][sS][vV],[tT][sS][vV],[tT][aA][bB],[pP][sS][vV]}';
const MOST_OFFERED = 2000;

interface Offer extends vscode.QuickPickItem {
  uri?: vscode.Uri;
}

/** The table in the active tab, or else the one that the user picks. */
export async function chooseTable(): Promise<vscode.Uri | undefined> {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const isFile = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom;
  if (isFile && TABLE_NAME.test(input.uri.path)) return input.uri;

  const offer = await vscode.window.showQuickPick(offers(), {
    placeHolder: vscode.l10n.t('Choose a table'),
    matchOnDescription: true,
  });
  if (!offer || offer.uri) return offer?.uri;
  return (await vscode.window.showOpenDialog({ openLabel: vscode.l10n.t('Explore') }))?.[0];
}

async function offers(): Promise<Offer[]> {
  const tables = await vscode.workspace.findFiles(TABLE_GLOB, '**/node_modules/**', MOST_OFFERED);
  return [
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
