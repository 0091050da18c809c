// Takes the pictures in docs/images: `npm run screenshot`.
import { expect, test } from './fixtures';

async function picture(editor, name) {
  await editor.settled();
  await editor.page.mouse.move(0, 0);
  await editor.page.locator('.part.editor').screenshot({ path: `docs/images/${name}.png` });
}

test('the overview of the sample', async ({ editor }) => {
  await editor.page.setViewportSize({ width: 1360, height: 925 });
  await editor.run('View: Close Primary Side Bar');
  await editor.run('Kindred: Open Sample');
  await expect(editor.panel.getByRole('application', { name: 'Map of the rows' })).toBeVisible();
  await picture(editor, 'overview');
});

test('the matrix, and a lasso on the map', async ({ editor }) => {
  await editor.run('Kindred: Open Sample');
  await editor.show('Matrix');
  await picture(editor, 'matrix');
  await editor.show('Map');
  await editor.settled();
  const { mouse } = editor.page;
  const { x, y, width, height } = await editor.view.getByRole('application').boundingBox();
  await mouse.move(x + 0.55 * width, y + 0.03 * height);
  await mouse.down();
  for (const [across, down] of [
    [0.99, 0.03],
    [0.99, 0.97],
    [0.55, 0.97],
  ])
    await mouse.move(x + across * width, y + down * height, { steps: 5 });
  await mouse.up();
  await editor.panel.getByRole('button', { name: 'What sets these apart' }).click();
  await picture(editor, 'map');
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
  await picture(editor, 'teach');
});
