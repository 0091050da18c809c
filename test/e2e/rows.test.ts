import { expect, test } from './fixtures';
import { csv } from './tables';

const grid = (editor) => editor.view.getByRole('grid', { name: 'Rows' });
const bar = (editor) => editor.panel.getByRole('region', { name: 'Selection' });
const numbers = (editor) => grid(editor).getByRole('rowheader');
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

/** 40 light crates and then 20 heavy ones. */
const crates = [
  ['crate', 'weight', 'height'],
  ...Array.from({ length: 60 }, (_, i) => [
    i === 0 ? '<b>first</b>' : `crate ${i + 1}`,
    ((i < 40 ? 10 : 90) + ((i * 7) % 40) / 10).toFixed(2),
    ((i < 40 ? 1 : 5) + ((i * 11) % 13) / 20).toFixed(2),
  ]),
];

test('rows are sorted, filtered and selected, and the selection is described', async ({ editor }) => {
  await editor.explore('crates.csv', csv(crates));
  await editor.show('Rows');
  await editor.settled();
  await expect(grid(editor).getByRole('row').nth(1)).toContainText(/Cluster 1.*<b>first<\/b>10\.001\.00/);

  await numbers(editor).nth(1).click();
  await numbers(editor)
    .nth(4)
    .click({ modifiers: ['Shift'] });
  await expect(bar(editor)).toContainText('4 rows selected');
  await editor.page.keyboard.press('Shift+ArrowUp');
  await expect(bar(editor)).toContainText('3 rows selected');
  await press(bar(editor), 'Show in Rows');
  await expect(numbers(editor)).toHaveText(['2', '3', '4']);
  await grid(editor).getByRole('columnheader', { name: 'height' }).click();
  await expect(numbers(editor)).toHaveText(['4', '3', '2']);
  await editor.page.keyboard.press('Escape');
  await expect(bar(editor)).toHaveCount(0);

  await editor.choose('Show the rows of', 'Cluster 2');
  await press(editor.view, 'Select all that match');
  await expect(bar(editor)).toContainText(
    /20 rows selected.*(weight|height) [>≥].*precision 100%, coverage 100%/,
  );
  await press(bar(editor), 'Mark as same');
  await expect(bar(editor)).toContainText('Pairs added: 19.');
  await press(bar(editor), 'Undo');
  await expect(bar(editor)).not.toContainText('Pairs added');
  await editor.type('Filter rows', 'CRATE 5');
  await expect(editor.view).toContainText('10 of 60 rows');

  editor.write('crates.csv', csv(crates.slice(0, -1)));
  await expect(bar(editor)).toHaveCount(0);
  await expect(grid(editor)).toHaveAttribute('aria-rowcount', '60');
});

test('the keyboard reaches the last cell of a table too tall for an element', async ({ editor }) => {
  const lines = Array.from({ length: 250_000 }, (_, i) => `${i % 7},${i % 5}`);
  await editor.explore('tall.csv', ['a,b', ...lines].join('\n'));
  await editor.show('Rows');
  await numbers(editor).first().click();
  await editor.page.keyboard.press('Control+End');
  await expect(numbers(editor).last()).toHaveText('250,000');
  await editor.page.keyboard.press('ArrowUp');
  await expect(grid(editor).locator('.active')).toHaveText(String(249_998 % 5));
  await editor.page.keyboard.press('Space');
  await expect(bar(editor)).toContainText('2 rows selected');
  await editor.page.keyboard.press('Control+a');
  await expect(bar(editor)).toContainText('250,000 rows selected');
});

test('neighbours are selected, and show as selected', async ({ editor }) => {
  await editor.explore('neighbours.csv', csv(crates));
  await editor.show('Similar rows');
  await press(editor.view, 'Select it and these neighbours');
  await expect(bar(editor)).toContainText('11 rows selected');
  await editor.view
    .getByRole('button', { name: /^Select/, pressed: true })
    .last()
    .click();
  await editor.show('Teach');
  await press(editor.view, 'Add from the selection');
  await expect(editor.view).toContainText('Pairs added: 9.');
});
