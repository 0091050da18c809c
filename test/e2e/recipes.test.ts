import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { csv, nearAndFar, parts } from './tables';

const button = (editor, name) => editor.panel.getByRole('button', { name, exact: true });
const sizes = (editor) => editor.view.getByRole('list', { name: 'Cluster sizes' }).getByRole('listitem');
const pathOf = (editor, name) => join(editor.server.folder, name);
const withCount = (k) => JSON.stringify({ version: 1, clustering: { parameters: { k } } });

async function rename(editor, from, to) {
  await editor.show('Clusters');
  await editor.settled();
  await button(editor, `Rename ${from}`).click();
  await editor.type(`Name of ${from}`, to);
  await editor.show('Overview');
}

test('set-up, names and pairs outlast a reload, and replay on the command line', async ({ editor }) => {
  await editor.explore('kept.csv', csv(nearAndFar()));
  await editor.type('Clusters', '2');
  await editor.show('Teach');
  await editor.type('These rows belong together', '1, 51');
  await expect(editor.view).toContainText('Pairs added: 1.');
  await rename(editor, 'Cluster 2', 'Far off');
  await editor.settled();
  await button(editor, 'Save Recipe').click();
  await expect(editor.file('kept.csv.kindred.json')).toBeVisible();

  const recipe = pathOf(editor, 'kept.csv.kindred.json');
  const replayed = JSON.parse(
    execFileSync(process.execPath, ['dist/cli.js', 'run', recipe, '--json']).toString(),
  );
  expect(replayed.labels).toEqual([...Array(90).fill(1), ...Array(30).fill(2)]);
  expect(replayed).toMatchObject({ distance: 'learned', clusters: [{ size: 90 }, { name: 'Far off' }] });

  // Without the file, only what was kept automatically can bring them back.
  rmSync(recipe);
  await Promise.all([editor.page.waitForEvent('load'), editor.run('Developer: Reload Window')]);
  await expect(sizes(editor)).toHaveText([/Cluster 1.*90 rows/, /Far off.*30 rows/], { timeout: 90_000 });
  await expect(editor.panel.locator('summary', { hasText: 'Distance' })).toContainText(/learned/i);
});

test('changes are undone and redone, and a name waits for its cluster', async ({ editor }) => {
  await editor.explore('undone.csv', csv(nearAndFar()));
  await editor.type('Clusters', '3');
  await rename(editor, 'Cluster 2', '<b>Middle');
  await editor.settled();
  await editor.type('Clusters', '2');
  await expect(editor.view.getByRole('group', { name: 'Names without a cluster' })).toContainText(
    '<b>Middle',
  );
  await editor.page.keyboard.press('Control+z');
  await expect(sizes(editor)).toHaveText([/Cluster 1/, /<b>Middle/, /Cluster 3/]);

  const field = editor.panel.getByRole('textbox', { name: 'Clusters' });
  await field.press('End');
  await field.press('7');
  await field.press('Control+z');
  await expect(field).toHaveValue('3');
  await expect(sizes(editor).nth(1)).toContainText('<b>Middle');

  await button(editor, 'Undo change').click();
  await expect(sizes(editor).nth(1)).toContainText('Cluster 2');
  await editor.page.keyboard.press('Control+Shift+z');
  await expect(sizes(editor).nth(1)).toContainText('<b>Middle');
});

test("Teach's undo stays in step with the panel's", async ({ editor }) => {
  await editor.explore('stepped.csv', csv(nearAndFar()));
  await editor.show('Teach');
  await editor.type('These rows belong together', '1, 2');
  const teachUndo = button(editor, 'Undo');
  await expect(teachUndo).toBeEnabled();
  await button(editor, 'Undo change').click();
  await expect(teachUndo).toBeDisabled();
  await button(editor, 'Redo change').click();
  await expect(teachUndo).toBeEnabled();
});

test('a saved recipe is used and followed, and a conflict loses neither side', async ({ editor }) => {
  editor.write('pulled.csv.kindred.json', withCount(2));
  await editor.explore('pulled.csv', csv(parts()));
  await expect(sizes(editor)).toHaveCount(2);
  editor.write('pulled.csv.kindred.json', withCount(4));
  await expect(sizes(editor)).toHaveCount(4);

  await editor.type('Clusters', '5');
  await expect(sizes(editor)).toHaveCount(5);
  editor.write('pulled.csv.kindred.json', withCount(6));
  await button(editor, "Use the file's").click();
  await expect(sizes(editor)).toHaveCount(6);
  expect(readFileSync(pathOf(editor, 'pulled.csv.backup-1.kindred.json'), 'utf8')).toContain('"k": 5');

  editor.write('pulled.csv.kindred.json', '{"version": 2}');
  await expect(editor.panel.getByText('needs a newer Kindred')).toBeVisible();
});

test('the table is followed when it is deleted, rewritten and edited', async ({ editor }) => {
  // In a browser, VS Code saves by itself.
  editor.server.configure({ 'files.autoSave': 'off' });
  await editor.explore('moving.csv', csv(parts()));
  await editor.type('Clusters', '2');
  rmSync(pathOf(editor, 'moving.csv'));
  await expect(editor.view.getByRole('alert')).toContainText('not on disk');
  editor.write('moving.csv', csv(nearAndFar()));
  await expect(sizes(editor)).toHaveText([/90 rows/, /30 rows/]);

  await editor.file('moving.csv').dblclick();
  await editor.page.locator('.view-lines', { hasText: 'x,y' }).click();
  await editor.page.keyboard.press('Control+End');
  await editor.page.keyboard.insertText('61,61');
  await editor.page.getByRole('tab', { name: 'Similarity: moving.csv' }).click();
  await button(editor, 'Save the table').click();
  await expect(sizes(editor)).toHaveText([/90 rows/, /31 rows/]);
  await expect(button(editor, 'Save the table')).toBeHidden();
  editor.server.configure();
});
