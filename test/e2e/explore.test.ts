import { expect, test } from './fixtures';
import { csv, parts } from './tables';

test('right-clicking a CSV shows its clusters, its outlier and the heatmap', async ({ editor }) => {
  await editor.explore('parts.csv', csv(parts()));
  await expect(editor.view.getByRole('heading', { name: '3 clear clusters' })).toBeVisible();
  await expect(editor.view.getByRole('list', { name: 'Cluster sizes' }).getByText('60 rows')).toHaveCount(3);
  const oddest = editor.view.getByRole('region', { name: 'Outliers' }).getByRole('listitem').first();
  await expect(oddest).toContainText(/part-101 \(row 101\) mass is/);

  // The file interleaves the groups, so bright squares on the diagonal prove the ordering too.
  await editor.settled();
  const squares = await editor.brightness('Similarity matrix', 3);
  squares.forEach((row, i) =>
    row.forEach((brightness, j) =>
      i === j ? expect(brightness).toBeGreaterThan(170) : expect(brightness).toBeLessThan(110),
    ),
  );
});

test('the matrix explains a cell, zooms, and leads to similar rows', async ({ editor }) => {
  await editor.explore('matrix.CSV', csv(parts()));
  await editor.show('Matrix');
  await editor.settled();
  const matrix = editor.panel.getByRole('application', { name: 'Similarity matrix' });
  await matrix.hover({ position: { x: 250, y: 30 } });
  const hover = editor.view.getByRole('status');
  await expect(hover).toContainText(
    /part-\d+ \(row \d+\)Cluster (\d)part-\d+ \(row \d+\)Cluster (?!\1)\dDistance/,
  );
  await expect(hover.getByRole('row', { name: /^width/ })).toContainText('%');

  await matrix.hover({ position: { x: 20, y: 20 } });
  await editor.page.mouse.wheel(0, -720);
  await expect
    .poll(async () => Math.min(...(await editor.brightness('Similarity matrix', 2)).flat()))
    .toBeGreaterThan(170);

  await matrix.press('ArrowDown');
  await matrix.press('Enter');
  await expect(editor.view.getByRole('heading', { name: /^Most like part-/ })).toBeVisible();
});

test('Find Similar Rows lists rows of the same group, with the share of each column', async ({ editor }) => {
  editor.write('similar.tsv', csv(parts(), '\t'));
  await editor.run('Kindred: Find Similar Rows');
  await editor.pick('similar.tsv');
  await editor.type('Row number', '5');
  await expect(editor.view.getByRole('heading', { name: 'Most like part-5 (row 5)' })).toBeVisible();
  const neighbors = editor.view.getByRole('list', { name: 'Similar rows' });
  const names = await neighbors.getByRole('button', { name: /^part-/ }).allTextContents();
  expect(names.map((name) => Number(/\d+/.exec(name)) % 3)).toEqual(Array(10).fill(5 % 3));
  const shares = await neighbors
    .getByRole('table')
    .first()
    .getByText(/^>?\d+%$/)
    .allTextContents();
  const total = shares.reduce((sum, share) => sum + Number(/\d+/.exec(share)), 0);
  expect(Math.abs(total - 100)).toBeLessThanOrEqual(3);

  await editor.type('Row number', '181');
  await expect(editor.view.getByRole('alert')).toHaveText('Enter a whole number from 1 to 180.');
});

test('the column matrix puts the two related columns side by side', async ({ editor }) => {
  await editor.explore('columns.csv', csv(parts()));
  await editor.show('Matrix');
  await editor.show('Columns: correlation');
  await editor.settled();
  const names = await editor.view.locator('.strip.left').getByText(/\w/).allTextContents();
  const [width, depth] = ['width', 'depth'].map((name) => names.indexOf(name));
  expect(Math.abs(width - depth)).toBe(1);

  const matrix = editor.panel.getByRole('application', { name: 'Correlation' });
  const cell = (await matrix.boundingBox()).width / 4;
  await matrix.hover({ position: { x: (width + 0.5) * cell, y: (depth + 0.5) * cell } });
  await expect(editor.view.getByRole('status')).toHaveText('depthwidthCorrelation: 1.00');

  await editor.show('Columns: mutual information');
  await expect(
    editor.panel.getByRole('application', { name: 'Normalised mutual information' }),
  ).toBeVisible();
});

test('the editor title button opens the table, whose markup stays text', async ({ editor }) => {
  const rows = parts();
  rows[0][3] = '<b>mass</b>';
  rows[101][0] = '<i>odd</i>';
  editor.write('markup.csv', csv(rows));
  await editor.run('Refresh Explorer');
  await editor.file('markup.csv').click();
  await editor.page.getByRole('button', { name: 'Explore Similarity' }).click();
  await expect(editor.view).toContainText('<i>odd</i> (row 101) <b>mass</b> is');
  await expect(editor.panel.locator('b, i')).toHaveCount(0);
});

test('the sample opens with its credit, and its charts follow the theme', async ({ editor }) => {
  await editor.run('Kindred: Open Sample');
  await expect(editor.view).toContainText('Gorman, Williams and Fraser');
  await editor.settled();
  await expect(editor.status).toContainText('344 rows × 7 columns');
  const corner = async () => (await editor.brightness('Similarity matrix', 10))[0][0];
  expect(await corner()).toBeGreaterThan(140);
  await editor.useTheme('Light Modern');
  await expect.poll(corner).toBeLessThan(120);
  await editor.useTheme('Dark Modern');
});
