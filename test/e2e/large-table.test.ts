import { expect, test } from './fixtures';
import { manyRows } from './tables';

test('1,000,000 rows open, and a long fit leaves the editor free and can be cancelled', async ({
  editor,
}) => {
  test.slow();
  const content = manyRows(1_000_000, 8);
  expect(content.length).toBeGreaterThan(50 * 2 ** 20);
  await editor.explore('million.csv', content);
  const firstLook = editor.view.getByRole('region', { name: 'First look' });
  const [names, firstRow] = content.split('\n', 2).map((line) => line.split(','));
  // Both are read in one go, because the clusters soon take their place.
  await expect(firstLook.locator('thead th, tbody tr:first-child td')).toHaveText([...names, ...firstRow]);
  await expect(editor.view.getByRole('heading', { name: '4 clear clusters' })).toBeVisible({
    timeout: 120_000,
  });
  await expect(firstLook).toBeHidden();
  await expect(editor.status).toContainText('Ready', { timeout: 120_000 });
  await expect(editor.status).toContainText('1,000,000 rows × 8 columns');
  await editor.show('Matrix');
  await expect(editor.view).toContainText(/Sampled: 1 in [\d,]+ is drawn/);
  const matrix = editor.panel.getByRole('application', { name: 'Similarity matrix' });
  for (let step = 0; step < 40; step++) await matrix.press('+');
  await expect(editor.view.locator('.strip.names.right')).toContainText(/\d{3},\d{3}/);
  await expect(editor.view).not.toContainText('Sampled');
  await matrix.press('0');

  // So many exact neighbours of a million rows take half a minute on one core.
  await editor.openSection('Outliers');
  await editor.choose('Outlier method', 'Local outlier factor');
  await editor.type('Neighbours', '60');
  await expect(editor.status).toContainText('Scoring outliers');

  // Meanwhile the viewer thread answers, and the extension host opens another table.
  await matrix.hover();
  await expect(editor.view.getByRole('status')).toContainText('Distance');
  await editor.run('Kindred: Open Sample');
  await expect(editor.status).toContainText('344 rows');
  await editor.run('View: Close Editor');
  await expect(editor.status).toContainText('Scoring outliers');

  // "Cancelled" shows only once the engine has answered.
  await editor.status.getByRole('button', { name: 'Cancel' }).click();
  await expect(editor.status.getByRole('status')).toHaveText('Cancelled');
  await editor.status.getByRole('button', { name: 'Resume' }).click();
  await expect(editor.status).toContainText('Scoring outliers');

  await editor.panel.getByRole('button', { name: 'Reset all to Auto' }).click();
  await editor.settled();
});
