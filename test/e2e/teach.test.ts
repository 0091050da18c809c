import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { csv, parts, pebbles } from './tables';

const region = (editor, name) => editor.view.getByRole('region', { name });
const pairs = (editor) => region(editor, 'Your pairs');
const listed = (editor) => pairs(editor).getByRole('listitem');
const button = (editor, name) => editor.view.getByRole('button', { name, exact: true });

async function teach(editor, name, rows) {
  await editor.explore(name, csv(rows));
  await editor.run('Kindred: Teach with Pairs');
  await shownRows(editor);
}

/** The rows of the open question, from 0. */
async function shownRows(editor) {
  const headings = region(editor, 'Question').locator('[aria-busy=false] thead');
  const text = await headings.innerText();
  return [...text.matchAll(/row (\d+)/gi)].map(([, row]) => Number(row) - 1);
}

async function pickFile(editor, path) {
  const dialog = editor.page.locator('.quick-input-widget');
  const input = dialog.locator('input');
  const wanted = `${editor.server.folder}/${path}`;
  await expect(dialog.getByRole('option').first()).toBeVisible();
  // The dialog writes its own suggestion over whatever is typed while it lists the folder.
  await expect(async () => {
    await input.fill(wanted);
    await editor.page.waitForTimeout(500);
    expect(await input.inputValue()).toBe(wanted);
  }).toPass();
  await input.press('Enter');
}

test('answers given by keyboard change the grouping', async ({ editor }) => {
  const { table, shades } = pebbles();
  await teach(editor, 'pebbles.csv', table);
  await editor.settled();
  const weights = region(editor, 'What matters to you').getByRole('listitem');
  await expect(weights.first()).not.toContainText(/shade\s*[5-9]\d%/);
  await expect(region(editor, 'Grouping')).toContainText('4 clear clusters');

  const counts = { s: 0, d: 0 };
  for (let i = 0; i < 16; i++) {
    const [a, b] = await shownRows(editor);
    const key = shades[a] === shades[b] ? 's' : 'd';
    await editor.page.keyboard.press(key);
    counts[key]++;
    await expect(pairs(editor)).toContainText(`${counts.s} same, ${counts.d} different.`);
  }
  await editor.settled();
  await expect(region(editor, 'Grouping')).toContainText(/2 \w+ clusters.*The last change moved/);
  await expect(weights.first()).toContainText(/shade\s*([5-9]\d|100|>99)%/);

  await editor.show('Overview');
  const clusters = editor.view.getByRole('list', { name: 'Cluster sizes' }).getByRole('listitem');
  await expect(clusters).toHaveText([/shade/, /shade/]);
});

test('an answer, a skip and clearing all can be undone, and a reset keeps the pairs', async ({ editor }) => {
  await teach(editor, 'undo.csv', parts());
  const first = await shownRows(editor);
  for (const key of ['d', 'k']) {
    await editor.page.keyboard.press(key);
    await expect.poll(() => shownRows(editor)).not.toEqual(first);
    await editor.page.keyboard.press('u');
    await expect.poll(() => shownRows(editor)).toEqual(first);
    await expect(pairs(editor)).toContainText('None yet');
  }

  // The second key comes before the next question can have been shown.
  await editor.view.evaluate(() =>
    ['s', 'd'].map((key) => dispatchEvent(new KeyboardEvent('keydown', { key }))),
  );
  await editor.settled();
  await expect(pairs(editor)).toContainText('1 same, 0 different.');

  await button(editor, 'Clear all pairs').click();
  await expect(pairs(editor)).toContainText('None yet');
  await button(editor, 'Undo').click();
  await editor.type('Clusters', '4');
  await editor.panel.getByRole('button', { name: 'Reset all to Auto' }).click();
  await editor.settled();
  await expect(listed(editor)).toHaveCount(1);
});

test('pairs come from a list, a file and Similar rows, and a contradiction is listed first', async ({
  editor,
}) => {
  editor.write('pairs.csv', 'a,b,relation\n1,7,different\n2,5,same\n2,999,same\n');
  await teach(editor, 'sources.csv', parts());
  await editor.type('These rows belong together', '1, sd');
  await expect(editor.view.getByRole('alert')).toContainText('"sd" is not a row number from 1 to 180.');
  await editor.type('These rows belong together', '1, 4, 7');
  await expect(pairs(editor)).toContainText('2 same, 0 different.');

  await button(editor, 'Add from a file…').click();
  await pickFile(editor, 'pairs.csv');
  await expect(editor.view).toContainText('name a missing row');
  await expect(listed(editor)).toHaveText([/Contradictory/, /./, /./, /./]);
  await listed(editor).first().getByRole('button').click();
  await expect(listed(editor)).toHaveCount(3);
  await expect(pairs(editor)).not.toContainText('Contradictory');

  await button(editor, 'Clear all pairs').click();
  await editor.show('Similar rows');
  await editor.settled();
  await button(editor, 'Different').first().click();
  await editor.show('Teach');
  await expect(listed(editor)).toHaveText([/Different\s*part-1 \(row 1\) and/]);
});

test('pairs survive a reload of the window, and follow their rows when the file is sorted', async ({
  editor,
}) => {
  const [header, ...rows] = parts();
  await teach(editor, 'sorted.csv', [header, ...rows]);
  await editor.type('These rows belong together', '1 4 7');
  await expect(listed(editor)).toHaveCount(2);
  await Promise.all([editor.page.waitForEvent('load'), editor.run('Developer: Reload Window')]);
  await expect(pairs(editor)).toContainText('part-1 (row 1) and part-4 (row 4)', { timeout: 90_000 });

  editor.write('sorted.csv', csv([header, ...rows.toSpliced(6, 1).reverse()]));
  await expect(listed(editor)).toHaveText([/Missing/, /part-1 \(row 179\) and part-4 \(row 176\)/]);
});

test('a label column gives pairs, and its empty cells are filled in to a new file', async ({ editor }) => {
  const [header, ...rows] = parts();
  const kinds = ['bolt', 'nut', 'v1.2'];
  const table = [[...header, 'kind'], ...rows.map((row, i) => [...row, i < 30 ? kinds[i % 3] : ''])];
  const read = (name) => readFileSync(join(editor.server.folder, name), 'utf8');
  await teach(editor, 'labels.csv', table);
  await editor.panel.getByRole('button', { name: /^kind/ }).click();
  await editor.choose('Role', 'Label to check against');
  await button(editor, 'Add from the column').click();
  await expect(pairs(editor)).toContainText('27 same');

  await button(editor, 'Predict the labels').click();
  await expect(editor.view).toContainText('cross-validated F1 1.00');
  await button(editor, 'Save as a new file…').click();
  await pickFile(editor, 'labels.csv');
  await expect(editor.page.locator('.quick-input-widget')).toContainText('already exists');
  await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
  await expect(editor.view.getByRole('alert')).toContainText('is the table itself');

  await button(editor, 'Save as a new file…').click();
  await pickFile(editor, 'filled.csv');
  await expect(editor.view).toContainText('Saved filled.csv.');
  expect(read('filled.csv')).toBe(
    csv(table.map((row, i) => [...row, i ? kinds[(i - 1) % 3] : 'kind_filled'])),
  );
  expect(read('labels.csv')).toBe(csv(table));
});
