import { expect, test } from './fixtures';
import { cloud, csv, orders, parts } from './tables';

const headline = (editor) => editor.view.getByRole('heading', { level: 1 }).first();
const button = (editor, name) => editor.view.getByRole('button', { name });
const reasons = (editor) => editor.view.getByRole('region', { name: 'Reasons' });
const ranking = (editor) => editor.view.getByRole('listbox', { name: 'Ranking' });

test('a clean table has no outliers, until the threshold is dragged down', async ({ editor }) => {
  await editor.explore('clean.csv', csv(cloud()));
  await editor.show('Outliers');
  await expect(headline(editor)).toHaveText('No outliers');
  await expect(editor.view).toContainText('No row stands far enough');
  await expect(button(editor, 'Cluster without')).toHaveCount(0);
  await editor.settled();

  const threshold = editor.view.getByRole('slider', { name: 'Threshold' });
  const promised = async () =>
    Number(/(\d+) rows? flagged/.exec(await threshold.getAttribute('aria-valuetext'))[1]);
  let dragged;
  await editor.dragCut(0.25, 'Threshold', async () => {
    await expect.poll(promised).toBeGreaterThan(10);
    dragged = await promised();
    await expect(headline(editor)).toHaveText('No outliers');
  });
  await expect(headline(editor)).toHaveText(`${dragged} outliers`);
  await expect(ranking(editor).getByRole('img', { name: 'Flagged' })).toHaveCount(Math.min(100, dragged));

  await editor.settled();
  for (let step = 0; step < 3; step++) await editor.page.keyboard.down('ArrowUp');
  await expect.poll(promised).toBeLessThan(dragged);
  const raised = await promised();
  await editor.page.keyboard.up('ArrowUp');
  await expect(headline(editor)).toHaveText(`${raised} outliers`);

  await button(editor, 'Back to the suggested threshold').click();
  await expect(headline(editor)).toHaveText('No outliers');
});

test("a row's reasons and neighbours show, and clustering can do without it", async ({ editor }) => {
  const rows = parts();
  await editor.explore('reasons.csv', csv(rows));
  await editor.view
    .getByRole('region', { name: 'Outliers' })
    .getByRole('button', { name: /^part-101/ })
    .click();
  await expect(reasons(editor)).toContainText(/Flagged\. Score [\d.]+, rank 1\./);
  // Its group's mass is 20.
  await expect(reasons(editor)).toContainText(
    new RegExp(`mass is ${Number(rows[101][3])}, but the rest of the row suggests about (19|20)\\b`),
  );
  const columns = reasons(editor).getByRole('list', { name: 'Responsible columns' }).getByRole('listitem');
  await expect(columns).toHaveText([/^massShare >?(9\d|100)%.*Ordinary: 1\d[\d.]* to 2\d/]);

  const neighbor = reasons(editor).getByRole('row').nth(2);
  const number = Number(/\d+/.exec(await neighbor.getByRole('button').textContent()));
  expect(number % 3).toBe(101 % 3);
  await expect(neighbor.getByRole('cell').first()).toHaveText(String(Number(rows[number][3])));
  await neighbor.getByRole('button').click();
  await expect(reasons(editor)).toContainText(`part-${number} (row ${number})Not flagged`);

  await editor.type('Row number', '2');
  await expect(reasons(editor)).toContainText(/part-2 \(row 2\).*Not unusual: no cell stands out/);
  await expect(columns).toHaveCount(0);
  await ranking(editor).getByRole('option').nth(1).click();
  await editor.page.keyboard.press('ArrowUp');
  await expect(reasons(editor)).toContainText('part-101 (row 101)');

  await button(editor, 'Cluster without these rows').click();
  const profiles = editor.view.getByRole('list', { name: 'Profiles' });
  await expect(profiles).toContainText('59 rows');
  await button(editor, 'Cluster all rows again').click();
  await expect(profiles.getByRole('listitem')).toHaveText(Array(3).fill(/60 rows/));

  await editor.show('Outliers');
  await editor.openSection('Outliers');
  await editor.choose('Outlier method', 'LEAWCD');
  const note = reasons(editor).getByText('These are not reasons');
  await expect(note).toBeAttached();
  await expect(note).toBeHidden();
  await editor.openSection("The method's own figures");
  await expect(reasons(editor).getByRole('rowheader', { name: 'mass' })).toBeVisible();
});

test('the faults list has odd and unreadable cells, duplicates and repeated ids', async ({ editor }) => {
  const rows = parts();
  rows[7][1] = '<b>12</b>';
  rows[20] = ['part-20', ...rows[11].slice(1)];
  rows[30][0] = 'part-29';
  rows[0][0] = 'part_id';
  await editor.explore('faults.csv', csv(rows));
  await editor.show('Outliers');
  await editor.show('Faults in the data');
  const list = (name) => editor.view.getByRole('region', { name }).getByRole('listitem');
  await expect(list('Suspect cells').first()).toContainText(/ow 101\)? mass is/);
  await expect(list("Cells that couldn't be read")).toHaveText([/ow 7\)? width holds "<b>12<\/b>"/]);
  await expect(list('Duplicate rows')).toHaveText([/^2 rows are the same: .*ow 11\b.*ow 20\b/]);
  await expect(list('Repeated ids')).toHaveText([/^part_id is "part-29" in 2 rows: .*ow 29\b.*ow 30\b/]);
  await list('Duplicate rows').getByRole('button').last().click();
  await expect(reasons(editor).getByRole('heading').first()).toContainText(/ow 20\b/);
});

test('scoring within groups finds a row that is odd only for its own group', async ({ editor }) => {
  await editor.explore('orders.csv', csv(orders()));
  await editor.panel.getByRole('button', { name: /^shop/ }).click();
  await editor.choose('Role', 'Ignored');
  await editor.show('Outliers');
  await expect(headline(editor)).toHaveText('No outliers');
  await editor.openSection('Outliers');
  await editor.choose('Score within', 'shop');
  await expect(headline(editor)).toHaveText('1 outlier');
  await expect(reasons(editor)).toContainText(
    /Row 41.*amount is [\d.]+, but the rest of the row suggests about (19|2\d)\b/,
  );
});

test('similar rows and outliers are found even when the clustering fails', async ({ editor }) => {
  await editor.explore('unclustered.csv', csv(parts()));
  await editor.type('Clusters', '181');
  await expect(editor.view.getByRole('alert')).toBeVisible();
  await editor.show('Similar rows');
  await expect(headline(editor)).toHaveText('Most like part-1 (row 1)');
  await editor.type('Row number', '101');
  await expect(headline(editor)).toHaveText('Most like part-101 (row 101)');
  await button(editor, 'Is this row unusual?').click();
  await expect(reasons(editor)).toContainText('mass is');
});
