import axe from 'axe-core';
import { expect, test } from './fixtures';
import { hostileTable } from './hostile-table';

/** Each view, and the tabs inside it. */
const VIEWS = {
  Overview: [],
  Clusters: ['How many', 'Separation', 'Stability', 'Profiles'],
  Matrix: ['Values', 'Columns: correlation', 'Row distances'],
  Map: [],
  Outliers: ['Faults in the data', 'Unusual rows'],
  Teach: [],
  Compare: [],
  Rows: [],
  'Similar rows': [],
};

async function seriousViolations(editor, part = editor.view, options = {}) {
  const body = editor.panel.locator('body');
  await body.evaluate((_, source) => void ('axe' in window || (0, eval)(source)), axe.source);
  const { violations } = await part.evaluate((part, options) => window.axe.run(part, options), {
    ...options,
    resultTypes: ['violations'],
  });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].any[0]?.message ?? ''}`);
}

test('every view is accessible, and keeps cells and headings as text', async ({ editor }) => {
  await editor.explore('every-view.csv', hostileTable);
  await editor.view.getByRole('button', { name: /41 rows/ }).click();
  await editor.panel.getByRole('button', { name: 'What sets these apart' }).click();
  await editor.settled();
  expect.soft(await seriousViolations(editor, editor.panel.locator('body'))).toEqual([]);
  for (const place of Object.entries(VIEWS).flat(2)) {
    await editor.show(place);
    await editor.settled();
    expect.soft(await seriousViolations(editor), place).toEqual([]);
    await expect(editor.panel.locator('#root').locator('b, i, img, script, a[href]')).toHaveCount(0);
  }
  await expect(editor.view).toContainText('<b>y</b></script>');
});

test('text stands out from its ground in the other themes', async ({ editor }) => {
  await editor.explore('themes.csv', hostileTable);
  for (const theme of [
    'Light Modern',
    'Default High Contrast',
    'Default High Contrast Light',
    'Dark Modern',
  ]) {
    await editor.useTheme(theme);
    for (const view of ['Overview', 'Outliers', 'Rows']) {
      await editor.show(view);
      await editor.settled();
      expect
        .soft(
          await seriousViolations(editor, editor.view, { runOnly: 'color-contrast' }),
          `${theme}: ${view}`,
        )
        .toEqual([]);
    }
  }
});
