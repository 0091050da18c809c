import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from './fixtures';
import { HEADINGS, hostileTable, ODD_NAME, ROWS } from './hostile-table';

const inert = (cells) => cells.map((cell) => (/^[=@]/.test(cell) ? `'${cell}` : cell));
const cellsIn = (bytes) => Papa.parse<string[]>(bytes.toString().trimEnd()).data;
const menuItem = (editor, name) => editor.panel.getByRole('menuitem', { name });

async function choose(editor, item, name) {
  if (!(await editor.panel.getByRole('menu').isVisible()))
    await editor.panel.locator('header').getByRole('button', { name: 'Export', exact: true }).click();
  await menuItem(editor, item).click();
  const input = editor.page.locator('.quick-input-widget input');
  await expect(input).toHaveValue(/hostile-/);
  await input.fill(join(editor.server.folder, name));
  await input.press('Enter');
}

async function saved(editor, item, name) {
  await choose(editor, item, name);
  const path = join(editor.server.folder, name);
  await expect.poll(() => existsSync(path)).toBe(true);
  return readFileSync(path);
}

test.afterEach(({ editor }) => editor.run('Notifications: Clear All Notifications'));

test('exports the table, a selection, distances and a report, but never onto the table', async ({
  editor,
}) => {
  await editor.explore('hostile.csv', `\ufeff${hostileTable}`);
  await editor.settled();
  await editor.run('Kindred: Export Results');
  await expect(menuItem(editor, 'Table with results')).toBeFocused();
  await expect(menuItem(editor, 'Selected rows')).toBeDisabled();

  const results = await saved(editor, 'Table with results', 'results.csv');
  const [headings, ...lines] = cellsIn(results);
  expect([...results.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(headings).toEqual([...inert(HEADINGS), 'cluster', 'outlier_score', 'outlier']);
  expect(lines.map((line) => line.slice(0, 5))).toEqual(ROWS.map(inert));
  expect(lines.slice(0, 4).map((line) => line[5])).toEqual(['1', '2', '1', '2']);
  expect(lines[80][7]).toBe('1');

  await editor.show('Rows');
  await editor.view.getByText(ROWS[1][0], { exact: true }).click();
  await editor.view.getByText(ROWS[3][0], { exact: true }).click({ modifiers: ['Shift'] });
  expect(cellsIn(await saved(editor, 'Selected rows', 'selection.csv'))).toEqual([
    headings,
    ...lines.slice(1, 4),
  ]);

  const [[, ...labels], [, own, across, within]] = cellsIn(
    await saved(editor, 'Distance matrix', 'distances.csv'),
  );
  expect([labels, own]).toEqual([inert(ROWS.slice(1, 4).map(([name]) => name)), '0']);
  expect(Number(across)).toBeGreaterThan(5 * Number(within));

  const report = await editor.page.context().browser().newPage();
  await report.setContent((await saved(editor, 'Report', 'report.html')).toString());
  await expect(report.getByRole('list', { name: 'Flagged rows' })).toContainText(ODD_NAME);
  await report.close();

  await choose(editor, 'Table with results', 'hostile.csv');
  await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
  await expect(editor.page.locator('.notification-toast', { hasText: 'never writes' })).toBeVisible();
  expect(readFileSync(join(editor.server.folder, 'hostile.csv'), 'utf8')).toBe(`\ufeff${hostileTable}`);
});

test('saves a chart as a portable SVG, and as a PNG of the same picture', async ({ editor }) => {
  await editor.explore('hostile.csv', hostileTable);
  await editor.show('Overview');
  await editor.settled();
  const svg = (await saved(editor, 'Map of the rows as SVG', 'map.svg')).toString();
  const png = await saved(editor, 'Map of the rows as PNG', 'map.png');

  const page = await editor.page.context().browser().newPage();
  const picture = await page.evaluate(
    async ([svg, png]) => {
      const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
      return {
        tags: [...root.querySelectorAll('*')].map(({ localName }) => localName),
        texts: [...root.querySelectorAll('text')].map(({ textContent }) => textContent),
        scale: image.width / Number(root.getAttribute('width')),
        corner: pixels[0],
        colorCount: new Set(pixels).size,
      };
    },
    [svg, png.toString('base64')],
  );
  await page.close();

  expect(picture.texts).toEqual(
    expect.arrayContaining(['Cluster 1', 'Cluster 2', expect.stringContaining(HEADINGS[2])]),
  );
  expect(picture.tags).toContain('image');
  expect(picture.tags.filter((tag) => ['script', 'foreignObject', 'b', 'parsererror'].includes(tag))).toEqual(
    [],
  );
  expect(svg).not.toMatch(/var\(|color\(| class=/);
  // Dark Modern's editor background.
  expect(picture).toMatchObject({ scale: 2, corner: 0xff1f1f1f });
  expect(picture.colorCount).toBeGreaterThan(50);
});
