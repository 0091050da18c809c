// Takes docs/images/overview.png: `npm run screenshot`.
import { expect, test } from './fixtures';

test('the overview of the sample', async ({ editor }) => {
  await editor.page.setViewportSize({ width: 1360, height: 925 });
  await editor.run('View: Close Primary Side Bar');
  await editor.run('Kindred: Open Sample');
  await expect(editor.panel.getByRole('application', { name: 'Map of the rows' })).toBeVisible();
  await editor.settled();
  await editor.page.mouse.move(0, 0);
  await editor.page.locator('.part.editor').screenshot({ path: 'docs/images/overview.png' });
});
