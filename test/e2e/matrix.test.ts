import { expect, test } from './fixtures';
import { csv, parts } from './tables';

test('blocks, strips and branches of the matrix select rows, which its edge marks', async ({ editor }) => {
  await editor.explore('blocks.csv', csv(parts()));
  await editor.show('Matrix');
  await editor.settled();
  const matrix = editor.panel.getByRole('application', { name: 'Similarity matrix' });
  const { x, y, width } = await matrix.boundingBox();
  const cell = width / 180;
  const markedRows = () =>
    editor.view.locator('.strip.selected.right').evaluate((strip) => {
      const pixels = [...strip.children].reduce((sum, mark) => sum + mark.getBoundingClientRect().height, 0);
      return Math.round((180 * pixels) / strip.clientHeight);
    });

  await editor.page.mouse.move(x + 10.5 * cell, y + 100.5 * cell);
  await editor.page.mouse.down();
  await editor.page.mouse.move(x + 29.5 * cell, y + 109.5 * cell, { steps: 2 });
  await editor.page.mouse.up();
  await expect.poll(markedRows).toBe(30);

  await editor.view.locator('.strip.clusters.left > div').first().click();
  await expect.poll(markedRows).toBe(60);

  await editor.view.locator('.matrix-tree .target').first().dispatchEvent('click');
  await expect.poll(markedRows).toBe(180);

  const tree = editor.view.getByRole('application', { name: 'Branches of the rows' });
  const sizeAfter = async (...keys) => {
    await tree.press('Escape');
    await expect.poll(markedRows).toBe(0);
    for (const key of [...keys, 'Enter']) await tree.press(key);
    await expect.poll(markedRows).toBeGreaterThan(0);
    return markedRows();
  };
  const halves = [await sizeAfter('ArrowUp'), await sizeAfter('ArrowLeft', 'ArrowDown')];
  expect(halves.sort((a, b) => a - b)).toEqual([60, 120]);

  await editor.view.locator('.strip.clusters.left > div').first().click();
  await expect.poll(markedRows).toBe(60);
  await matrix.press('Shift+ArrowDown');
  // One key press goes six rows, in the middle cluster.
  await expect.poll(markedRows).toBe(67);
});

test('the values zoom down to named rows, and a hover gives the cell as it is in the file', async ({
  editor,
}) => {
  const rows = parts();
  await editor.explore('values.csv', csv(rows));
  await editor.show('Matrix');
  await editor.show('Values');
  await editor.settled();
  const values = editor.panel.getByRole('application', { name: 'Table of values' });
  await values.hover({ position: { x: 10, y: 10 } });
  await editor.page.mouse.wheel(0, -900);
  await expect(editor.view.locator('.strip.names.right')).toContainText('part-');

  await values.hover({ position: { x: 20, y: 100 } });
  const hover = editor.view.getByRole('status');
  await expect(hover).toContainText('part-');
  await expect(async () => {
    const [, row, column, value] = /\(row (\d+)\)\s*Cluster \d\s*(\w+): (\S+)/.exec(await hover.innerText());
    const cell = rows[Number(row)][rows[0].indexOf(column)];
    expect(value).toBe(String(Number(cell) || cell));
  }).toPass();
});

test('a cluster strip leaves out the numbers that do not fit', async ({ editor }) => {
  await editor.explore('narrow.csv', csv(parts()));
  await editor.type('Clusters', '30');
  await editor.settled();
  const strip = editor.view.locator('.strip.clusters.top');
  await expect(strip.locator('> div')).toHaveCount(30);
  const overflows = await strip
    .locator('.clipped')
    .evaluateAll((numbers) => numbers.map((number) => number.scrollWidth > number.clientWidth + 1));
  expect([...new Set(overflows)]).toEqual([false]);
});
