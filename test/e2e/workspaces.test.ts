// One window in Restricted Mode, with two folders: a stranger's with an awkward name, and a virtual one.
import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { startCodeServer } from './code-server';
import { Editor } from './editor';
import { csv, nearAndFar } from './tables';
import { packVirtualDisk } from './virtual-disk';

const TABLE = csv(nearAndFar());
const AWKWARD = '数据 [2] {a,b} 50% #1';
const SETTINGS = { 'kindred.threads': 1e9, 'kindred.seed': 'x', 'files.encoding': 7 };

let home, awkward, virtual, server, editor;

const sizes = () => editor.view.getByRole('list', { name: 'Cluster sizes' }).getByRole('listitem');
const toast = (hasText) => editor.page.locator('.notification-toast', { hasText });
const saveRecipe = () => editor.panel.getByRole('button', { name: 'Save Recipe', exact: true }).click();

async function explore(name) {
  await editor.run('Kindred: Explore Similarity');
  await editor.pick(name);
  await expect(editor.status).toContainText(name);
  await editor.settled();
}

test.beforeAll(async ({ browser }) => {
  home = mkdtempSync(join(tmpdir(), 'kindred-workspaces-'));
  [awkward, virtual] = [join(home, AWKWARD), join(home, 'virtual/deep')];
  for (const folder of [awkward, virtual]) mkdirSync(folder, { recursive: true });
  for (const name of ['表 (1).csv', 'linked.csv']) writeFileSync(join(awkward, name), TABLE);
  writeFileSync(join(home, 'outside.txt'), '');
  symlinkSync(join(home, 'outside.txt'), join(awkward, 'linked.csv.kindred.json'));
  writeFileSync(join(virtual, 'far.csv'), TABLE);
  const workspace = join(home, 'both.code-workspace');
  const folders = [{ path: AWKWARD }, { uri: 'virtual:/', name: 'virtual' }];
  writeFileSync(workspace, JSON.stringify({ folders, settings: SETTINGS }));

  const provider = await packVirtualDisk(join(home, 'provider'), join(home, 'virtual'));
  server = await startCodeServer('en', { isRestricted: true, extensions: [provider] });
  const page = await browser.newPage({ viewport: { width: 1500, height: 950 }, locale: 'en-US' });
  await page.goto(`${server.address}?workspace=${encodeURIComponent(workspace)}`);
  await expect(page.locator('.statusbar')).toContainText('Restricted Mode', { timeout: 90_000 });
  editor = new Editor(page, server);
});

test.afterEach(() => editor.run('View: Close All Editors'));

test.afterAll(async () => {
  await editor?.page.close();
  await server?.stop();
  rmSync(home, { recursive: true });
});

test('in an awkward folder, a table is found, analysed and followed, and its recipe replays', async () => {
  await explore('表 (1).csv');
  await editor.type('Clusters', '2');
  await expect(sizes()).toHaveText([/90 rows/, /30 rows/]);
  await saveRecipe();
  await expect(toast('The recipe is saved')).toBeVisible();
  const replay = ['dist/cli.js', 'run', join(awkward, '表 (1).csv.kindred.json'), '--json'];
  const { clusters } = JSON.parse(execFileSync(process.execPath, replay).toString());
  expect(clusters).toMatchObject([{ size: 90 }, { size: 30 }]);

  writeFileSync(join(awkward, '表 (1).csv'), csv(nearAndFar().slice(0, -5)));
  await expect(sizes()).toHaveText([/90 rows/, /25 rows/]);
});

test("a stranger's recipe can neither lead a save out of the folder, nor put a command in a message", async () => {
  await explore('linked.csv');
  await saveRecipe();
  await expect(toast('does not write in Restricted Mode')).toBeVisible();
  expect(readFileSync(join(home, 'outside.txt'), 'utf8')).toBe('');

  const recipe = join(awkward, 'linked.csv.kindred.json');
  rmSync(recipe);
  writeFileSync(
    recipe,
    JSON.stringify({ version: 1, '[Mend](command:workbench.action.showAboutDialog)': 1 }),
  );
  await saveRecipe();
  await expect(toast('Mend or move it')).toContainText('(command:');
  await expect(toast('Mend or move it').getByRole('link')).toHaveCount(0);
});

test('on a virtual file system, a table is found and analysed, and its recipe and results go beside it', async () => {
  await explore('far.csv');
  await saveRecipe();
  await expect(toast('far.csv.kindred.json')).toBeVisible();
  await editor.panel.locator('header').getByRole('button', { name: 'Export', exact: true }).click();
  await editor.panel.getByRole('menuitem', { name: 'Table with results' }).click();
  const input = editor.page.locator('.quick-input-widget input');
  await expect(input).toHaveValue('/deep/far-results.csv');
  await input.press('Enter');
  await expect(toast('Saved far-results.csv')).toBeVisible();
  expect(readdirSync(virtual).sort()).toEqual(['far-results.csv', 'far.csv', 'far.csv.kindred.json']);
  expect(readFileSync(join(virtual, 'far-results.csv'), 'utf8')).toMatch(/^.*,cluster,/);
});
