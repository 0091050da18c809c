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

test('teaching the sample', async ({ editor }) => {
  await editor.run('Kindred: Open Sample');
  await editor.show('Teach');
  // Rows 1 to 152 are Adélie penguins, the next 68 Chinstraps, and the rest Gentoos.
  const species = (row) => [152, 220].filter((last) => row > last).length;
  for (let answered = 1; answered <= 12; answered++) {
    await editor.settled();
    const [a, b] = (await editor.view.locator('.two-rows thead').innerText()).match(/\d+/g).map(Number);
    await editor.page.keyboard.press(species(a) === species(b) ? 's' : 'd');
    await expect(editor.view.locator('.pair-list > li')).toHaveCount(answered);
  }
  await editor.settled();
  await editor.page.mouse.move(0, 0);
  await editor.page.locator('.part.editor').screenshot({ path: 'docs/images/teach.png' });
});
