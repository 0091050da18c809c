import { expect, test } from './fixtures';
import { cloud, csv, nearAndFar, parts } from './tables';

const headline = (editor) => editor.view.getByRole('heading', { level: 1 }).first();
const profiles = (editor) => editor.view.getByRole('list', { name: 'Profiles' }).getByRole('listitem');

test("Auto gives its reason and each cluster's rule, and a runner-up is one click", async ({ editor }) => {
  await editor.explore('verdict.csv', csv(parts()));
  await expect(headline(editor)).toHaveText('3 clear clusters');
  await expect(editor.view).toContainText(/Valleys of density part 3 groups|3 round groups have the best/);
  const sizes = editor.view.getByRole('list', { name: 'Cluster sizes' }).getByRole('listitem');
  await expect(sizes).toHaveText(Array(3).fill(/33%60 rows.*(width|height|mass|depth)/));

  const runnerUp = editor.view.getByRole('button', { name: '2 round groups' });
  await runnerUp.click();
  await expect(sizes).toHaveText([/120 rows/, /60 rows/]);
  await expect(runnerUp).toHaveAttribute('aria-pressed', 'true');
  await editor.view.getByRole('button', { name: "Back to Auto's choice" }).click();
  await expect(headline(editor)).toHaveText('3 clear clusters');

  await editor.run('Kindred: Cluster Rows');
  await expect(profiles(editor)).toHaveText(Array(3).fill(/Precision 100%, coverage 100%.*Typical: part-/));
  await editor.show('Separation');
  await expect(editor.view.getByRole('group', { name: 'Silhouette plot' }).getByRole('img')).toHaveCount(3);
  await expect(editor.view.getByRole('region', { name: 'Distances between' }).getByRole('row')).toHaveCount(
    4,
  );
  await editor.show('Stability');
  await expect(editor.view.getByRole('listitem').filter({ hasText: 'Resampled rows' })).toContainText('1.00');
});

test('one cloud has no clear groups, and its cuts are called segments', async ({ editor }) => {
  await editor.explore('cloud.csv', csv(cloud()));
  await expect(headline(editor)).toHaveText('No clear groups');
  await expect(editor.view.getByRole('alert')).toHaveCount(0);
  await editor.view
    .getByRole('button', { name: /^\d+ segments$/ })
    .first()
    .click();
  await expect(headline(editor)).toHaveText(/^\d+ segments$/);
  await expect(editor.view).toContainText('cuts through a continuum');
  await editor.show('Map');
  await expect(editor.view).toContainText('Segment 2');
  await expect(editor.view).not.toContainText('Cluster');
});

test("the dendrogram's cut follows the mouse and the keys, and a click on a k replaces it", async ({
  editor,
}) => {
  await editor.explore('tree.csv', csv(nearAndFar()));
  await editor.choose('Clustering method', 'AGNES (agglomerative)');
  await editor.type('Clusters', '3');
  await editor.show('Clusters');
  await expect(profiles(editor)).toHaveText([/50 rows/, /40 rows/, /30 rows/]);
  await editor.settled();
  await editor.dragCut(0.6);
  await expect(profiles(editor)).toHaveText([/90 rows/, /30 rows/]);
  await expect(editor.panel.getByRole('textbox', { name: 'Clusters' })).toBeEmpty();

  // From low in a gap, one step down passes the merge under it.
  await editor.settled();
  await editor.dragCut(0.25);
  await editor.settled();
  await editor.page.keyboard.press('ArrowDown');
  await expect(profiles(editor)).toHaveText([/50 rows/, /40 rows/, /30 rows/]);

  await editor.show('How many');
  const curve = editor.view.getByRole('group', { name: /^Silhouette/ });
  await curve.getByRole('button', { name: /^k = 5:/ }).click();
  await expect(headline(editor)).toHaveText(/^5 /);
  await expect(editor.panel.getByRole('combobox', { name: 'Clustering method' })).toContainText(/^AGNES/);
  await editor.page.keyboard.press('ArrowLeft');
  await editor.page.keyboard.press('Enter');
  await expect(headline(editor)).toHaveText(/^4 /);
});

for (const [method, plot] of [
  ['DBSCAN', 'k-distance plot'],
  ['OPTICS', 'Reachability plot'],
]) {
  test(`a lower cut in ${method}'s plot makes noise, which is named`, async ({ editor }) => {
    await editor.explore(`${method}.csv`, csv(nearAndFar()));
    await editor.choose('Clustering method', method);
    await editor.show('Clusters');
    await expect(editor.view.getByRole('group', { name: plot })).toBeVisible();
    await editor.settled();
    await editor.dragCut(0.98);
    await expect(profiles(editor)).toHaveText([/50 rows/, /40 rows/, /30 rows/]);

    await editor.settled();
    const cut = editor.view.getByRole('slider', { name: 'Cut' });
    const before = Number(await cut.getAttribute('aria-valuenow'));
    await editor.page.keyboard.press('ArrowDown');
    await editor.settled();
    await expect.poll(async () => Number(await cut.getAttribute('aria-valuenow'))).toBeLessThan(before);

    await editor.dragCut(0.01);
    await expect(editor.view.getByRole('region', { name: 'Noise' })).toContainText(/\d+ rows/);
    await editor.show('Map');
    await expect(editor.view.locator('figcaption')).toContainText('Noise');
  });
}

test('Compare sorts the methods by agreement with the label, and adopts one', async ({ editor }) => {
  await editor.run('Kindred: Open Sample');
  await expect(editor.view).toContainText('Checked against species');
  await editor.run('Kindred: Compare Methods');
  const methods = editor.view.getByRole('table', { name: 'Methods' });
  await methods.getByRole('button', { name: 'Agreement' }).click();
  await expect(methods.getByRole('columnheader', { name: 'Agreement' })).toHaveAttribute(
    'aria-sort',
    'descending',
  );
  const agreements = (await methods.locator('tbody td:nth-child(4)').allTextContents()).map(Number);
  expect(new Set(agreements).size).toBeGreaterThan(2);
  expect(agreements).toEqual(agreements.toSorted((a, b) => b - a));

  const row = methods.getByRole('row', { name: /^Gaussian mixture/ });
  const [, k, agreement] = await row.getByRole('cell').allTextContents();
  await row.click();
  await expect(row).toContainText('In use');
  await editor.show('Overview');
  await expect(editor.view).toContainText('Method: Gaussian mixture');
  await expect(headline(editor)).toHaveText(new RegExp(`^${k} `));
  await expect(editor.view).toContainText(`agreement is ${agreement}`);
  await editor.panel.getByRole('button', { name: 'Reset all to Auto' }).click();
  await editor.settled();
});
