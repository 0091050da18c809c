import { blobs, toCsv } from '../generate';
import { expect, test } from './fixtures';
import { csv, nearAndFar } from './tables';

const plot = (editor) => editor.panel.getByRole('application', { name: 'Map of the rows' });
const expectSelected = (editor, count) =>
  expect(editor.panel.locator('body')).toContainText(
    new RegExp(`(?<![\\d,])${count.toLocaleString('en')} rows selected`),
  );

async function showColumns(editor, name, text) {
  await editor.explore(name, text);
  await editor.show('Map');
  await editor.choose('Projection', 'Two columns');
  await expect(editor.view.locator('figure')).not.toContainText('PC1');
  await editor.settled();
}

/** The corners are shares of the plot, from its top left. */
async function lasso(editor, corners) {
  const { x, y, width, height } = await plot(editor).boundingBox();
  for (const [i, [right, down]] of corners.entries()) {
    await editor.page.mouse.move(x + right * width, y + down * height);
    if (i === 0) await editor.page.mouse.down();
  }
  await editor.page.mouse.up();
}

const TOP_RIGHT = [
  [0.55, 0.45],
  [0.55, -0.02],
  [1.01, -0.02],
  [1.01, 0.45],
];

test('the lasso, the keyboard and the legend select rows on the map', async ({ editor }) => {
  await showColumns(editor, 'map.csv', csv(nearAndFar()));
  await lasso(editor, TOP_RIGHT);
  await expectSelected(editor, 30);

  for (const key of ['ArrowLeft', 'ArrowDown'])
    for (let i = 0; i < 11; i++) await editor.page.keyboard.press(`Shift+${key}`);
  await editor.page.keyboard.press('Enter');
  await expectSelected(editor, 90);

  await editor.choose('Colour by', 'x');
  await editor.view.locator('figcaption').getByRole('button', { name: / to / }).first().click();
  await expectSelected(editor, 18);

  await editor.choose('Projection', 'UMAP');
  await expect(editor.view.locator('figure')).toContainText('UMAP 1');
  await expectSelected(editor, 18);
});

test('a large table is drawn as a sample, but selected and zoomed into in full', async ({ editor }) => {
  const { points, labels } = blobs({ rows: 26_000, groups: 2 });
  const rows = points.map(([, y], row) => [y + 40 * labels[row], points[row][0] + 28 * labels[row]]);
  await showColumns(editor, 'many-points.csv', toCsv(rows));
  const legend = editor.view.locator('figcaption');
  await expect(legend).toContainText(/A sample of [\d,]+ of the 26,000 rows/);
  await lasso(editor, TOP_RIGHT);
  const count = labels.filter(Boolean).length;
  await expectSelected(editor, count);

  const { width } = await plot(editor).boundingBox();
  await plot(editor).hover({ position: { x: width - 2, y: 1 } });
  await editor.page.mouse.wheel(0, -300);
  await expect(legend).toContainText(`Every row in view: ${count.toLocaleString('en')}`);
});
