import { expect, test } from './fixtures';
import { csv, parts } from './tables';

const TRICKY_HEADING = '$(zap) **mass** [a](command:b) www.example.org <b>';

/** The header is on line 3, and the first part's name has a line break, so the odd part is on line 105. */
function stock() {
  const rows = parts();
  rows[0][3] = TRICKY_HEADING;
  rows[1][0] = '"part\n1"';
  return `\ufeffStock of parts\n\n${csv(rows)}`.replaceAll('\n', '\r\n');
}

const lens = ({ page }) => page.locator('.codelens-decoration:visible');
const icons = ({ page }) => page.locator('.glyph-margin-widgets [class*=TextEditorDecorationType]');
const line = ({ page }, text) => page.locator('.view-line', { hasText: text }).first();
const tab = ({ page }, name) => page.getByRole('tab', { name: new RegExp(`^${name}`) });

test('results show in the text of an analysed file, and outlast its panel', async ({ editor }) => {
  const { page } = editor;
  await editor.explore('stock 100%.csv', stock());
  await editor.run('View: Close All Editors');
  await editor.file('stock 100%.csv').dblclick();
  await expect(lens(editor)).toContainText('3 clusters · 1 outlier');
  await expect(icons(editor).first()).toBeVisible();
  await line(editor, 'part-2,').click();

  await editor.run('Kindred: Go to Next Outlier');
  await expect(page.locator('.statusbar')).toContainText('Ln 105,');
  const hover = page.locator('.monaco-hover', { hasText: 'Row 101 is an outlier' });
  await expect(hover).toContainText(`${TRICKY_HEADING} is`);
  await expect(hover.locator('li').locator('a, b, strong, .codicon')).toHaveCount(0);
  await hover.getByText('Show reasons').click();
  await expect(editor.panel.getByRole('tab', { name: 'Outliers', selected: true })).toBeVisible();

  await line(editor, 'part-102,').click();
  await editor.run('Kindred: Find Similar Rows');
  const similar = page.locator('.peekview-widget .referenceMatch');
  await expect(similar).toHaveCount(10);
  for (const text of await similar.allTextContents()) expect(Number(/part-(\d+)/.exec(text)[1]) % 3).toBe(0);
  await page.keyboard.press('Escape');

  await editor.run('Kindred: Show Row in Kindred');
  await expect(editor.panel.getByRole('tab', { name: 'Rows', exact: true, selected: true })).toBeVisible();
  await expect(editor.view.getByText('part-102', { exact: true })).toBeInViewport();

  await editor.view.getByText('part-103', { exact: true }).click();
  await page.keyboard.press('Enter');
  await expect(page.locator('.statusbar')).toContainText('Ln 107,');
  await editor.run('Move Line Down');
  await expect(icons(editor)).toHaveCount(0);
  await page.keyboard.press('Control+Home');
  await expect(lens(editor)).toContainText('Save to see');
  await page.keyboard.press('Control+s');
  await expect(lens(editor)).toContainText('3 clusters · 1 outlier');

  editor.server.configure({ 'kindred.inlineResults': false });
  await expect(icons(editor)).toHaveCount(0);
  await expect(lens(editor)).toHaveCount(0);
  editor.server.configure();
});

test('a renamed file keeps its panel and its set-up, and Open With takes the panel over', async ({
  editor,
}) => {
  const { page } = editor;
  const rename = async (from, to) => {
    await editor.file(from).click({ button: 'right' });
    await page.locator('.monaco-menu').getByRole('menuitem', { name: 'Rename' }).click({ delay: 200 });
    await page.locator('.explorer-folders-view input').fill(to);
    await page.keyboard.press('Enter');
    await expect(editor.status).toContainText(to);
    await expect(editor.panel.getByRole('textbox', { name: 'Clusters' })).toHaveValue('5');
  };
  await editor.explore('before.csv', csv(parts()));
  await editor.type('Clusters', '5');
  await editor.settled();
  await rename('before.csv', 'after.csv');

  await editor.file('after.csv').click({ button: 'right' });
  await page.locator('.monaco-menu').getByRole('menuitem', { name: 'Open With' }).click({ delay: 200 });
  await editor.pick('Explore Similarity');
  await expect(page.locator('.tabs-container .tab')).toHaveCount(1);
  await editor.settled();
  await rename('after.csv', 'last.csv');
  await expect(page.locator('.tabs-container .tab')).toHaveCount(1);
});

test('an untitled document is explored, and keeps its panel when it is saved', async ({ editor }) => {
  const { page } = editor;
  await editor.run('File: New Untitled Text File');
  await expect(tab(editor, 'Untitled-1')).toBeVisible();
  await page.locator('.editor-instance .view-lines').click();
  await page.keyboard.insertText(csv(parts().slice(0, 31)));
  await editor.run('Kindred: Explore Similarity');
  await expect(editor.view).toContainText('3 clear clusters');

  await tab(editor, 'name,width').click();
  await page.keyboard.press('Control+Home');
  await expect(lens(editor)).toContainText('3 clusters');
  await page.keyboard.press('Control+s');
  const path = page.locator('.quick-input-widget input');
  await expect(path).toHaveValue(/name,width/);
  await path.fill(`${editor.server.folder}/pasted.csv`);
  await path.press('Enter');
  await expect(tab(editor, 'Similarity: pasted.csv')).toBeVisible();
});
