import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { HEADINGS, hostileTable, ODD_NAME, ROWS } from './hostile-table';

/** The mean brightness, from 0 to 255, of the four quarters of the matrix. */
const quarters = (page) =>
  page.locator('.heatmap canvas[role=application]').evaluate((canvas: HTMLCanvasElement) =>
    [0, 1, 2, 3].map((quarter) => {
      const side = canvas.width / 2;
      const [left, top] = [(quarter % 2) + 0.2, (quarter >> 1) + 0.2].map((share) => share * side);
      const { data } = canvas.getContext('2d').getImageData(left, top, 0.6 * side, 0.6 * side);
      return data.reduce((sum, value, i) => (i % 4 === 3 ? sum : sum + value), 0) / (0.75 * data.length);
    }),
  );

test('the report stands alone in a browser, in both themes and in print', async ({ page }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const [table, out] = ['table.csv', 'report.html'].map((name) => info.outputPath(name));
  writeFileSync(table, hostileTable);
  const options = ['--name', 'name', '--ignore', 'secret', '--k', '2', '--count', '1', '--out', out];
  execFileSync(process.execPath, [resolve('dist/cli.js'), 'report', table, ...options]);

  const [requests, faults] = [[], []];
  page.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(pathToFileURL(out).href);

  const part = (name) => page.getByRole('region', { name, exact: true });
  await expect(part('Clusters').getByRole('listitem')).toHaveCount(2);
  await expect(part('Outliers').getByRole('listitem')).toContainText([ODD_NAME]);
  await expect(part('Outliers')).toContainText(`${HEADINGS[2]} is`);
  await expect(part('What was analysed, and how')).toContainText(HEADINGS[3]);
  await expect(part('What was left out')).toContainText('secret');
  await expect(page.locator('[aria-busy=true], .placeholder, .failure, [role=alert]')).toHaveCount(0);
  await expect(page.locator('main :is(a, b, i, img, button, input, select, summary):visible')).toHaveCount(0);

  const colorCount = (canvas) =>
    new Set(
      new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer),
    ).size;
  expect(await part('The shape of the data').locator('canvas').first().evaluate(colorCount)).toBeGreaterThan(
    10,
  );

  // Rows of one cluster are alike, which is dark on a light page and light on a dark one.
  const contrast = async () => {
    const [within, between] = await quarters(page);
    return within - between;
  };
  await expect.poll(contrast).toBeLessThan(-100);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(contrast).toBeGreaterThan(100);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect(await contrast()).toBeLessThan(-100);

  const [html, shown] = [readFileSync(out, 'utf8'), await page.locator('main').innerText()];
  const named = (text) => ROWS.slice(0, -1).filter(([name]) => text.includes(name));
  expect(named(html)).toEqual(named(shown));
  expect(named(html)).toHaveLength(2);
  expect(html).not.toContain('private-');
  expect(html).toContain(`content="default-src 'none';`);
  expect([requests, faults]).toEqual([[pathToFileURL(out).href], []]);
});
