import { expect, test } from './fixtures';
import { csv, parts } from './tables';

test('a reading option changes how the file is read', async ({ editor }) => {
  await editor.explore('semicolons.csv', csv(parts(), ';'));
  await editor.openSection('File');
  await expect(editor.panel.getByRole('combobox', { name: 'Separator' })).toContainText('Auto (Semicolon)');
  await expect(editor.status).toContainText('180 rows × 5 columns');

  await editor.panel.getByRole('checkbox', { name: 'Swap rows and columns' }).click();
  await expect(editor.status).toContainText('4 rows × 181 columns');
  await editor.panel.getByRole('textbox', { name: 'Filter columns' }).fill('part-18');
  await expect(editor.panel.getByRole('button', { name: /^part-/ })).toHaveText([/^part-18\D/, /^part-180/]);

  await editor.panel.getByRole('button', { name: 'Reset all to Auto' }).click();
  await expect(editor.status).toContainText('180 rows × 5 columns');
});

test("a column's role and the number of clusters apply at once, and are kept", async ({ editor }) => {
  await editor.explore('roles.csv', csv(parts()));
  await expect(editor.view).toContainText('mass is');
  await editor.panel.getByRole('button', { name: /^mass/ }).click();
  await editor.choose('Role', 'Ignored');
  await editor.type('Clusters', '2');
  const expectBothChanges = async () => {
    await expect(editor.view.getByRole('list', { name: 'Cluster sizes' }).getByRole('listitem')).toHaveCount(
      2,
    );
    await expect(editor.view).toContainText('Not compared: mass');
    await editor.settled();
    await expect(editor.view).not.toContainText('mass is');
  };
  await expectBothChanges();

  await editor.file('roles.csv').click();
  await expect(editor.page.locator('.view-lines')).toContainText('part-1,');
  await editor.page.getByRole('tab', { name: 'Similarity: roles.csv' }).click();
  await expectBothChanges();

  await editor.run('View: Close All Editors');
  await editor.explore('roles.csv');
  await expectBothChanges();

  await editor.panel.getByRole('button', { name: /^mass/ }).click();
  await editor.panel.getByRole('button', { name: 'Reset all to Auto' }).click();
  await expect(editor.view).toContainText('mass is');
  await expect(editor.panel.getByRole('textbox', { name: 'Clusters' })).toBeEmpty();
  await editor.choose('Role', 'Ignored');
  await expect(editor.view).toContainText('Not compared: mass');
});

test("the editor's encoding is the default", async ({ editor }) => {
  await editor.explore('legacy.csv', Buffer.from(csv(parts()).replace('height', 'Höhe'), 'latin1'));
  await expect(editor.view.getByRole('group', { name: 'Encodings' })).toBeVisible();
  editor.server.configure({ 'files.encoding': 'windows1252' });
  await expect(async () => {
    await editor.run('View: Close All Editors');
    await editor.explore('legacy.csv');
    await expect(editor.panel.getByRole('button', { name: /^Höhe/ })).toBeVisible({ timeout: 5000 });
  }).toPass();
  editor.server.configure();
});

test('a reload of the window brings back the tab, its view and its set-up', async ({ editor }) => {
  await editor.explore('reloaded.csv', csv(parts()));
  await editor.type('Clusters', '5');
  await editor.show('Map');
  await expect(editor.view).toContainText('Cluster 5');
  await Promise.all([editor.page.waitForEvent('load'), editor.run('Developer: Reload Window')]);
  await expect(editor.panel.getByRole('tabpanel', { name: 'Map' })).toContainText('Cluster 5', {
    timeout: 90_000,
  });
});
