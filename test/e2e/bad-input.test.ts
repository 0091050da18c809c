import { expect, test } from './fixtures';
import { csv, parts } from './tables';

const BAD_FILES: [string, string | Uint8Array, RegExp][] = [
  ['empty.csv', '', /^The file is empty/],
  ['header.csv', 'width,height\n', /no rows/],
  ['binary.csv', new Uint8Array(2000).map((_, i) => (i * i) % 251), /not text/],
  ['constant.csv', 'a,b\n' + '1,x\n'.repeat(20), /^No column/],
];

for (const [name, content, sentence] of BAD_FILES) {
  test(`${name} gets one sentence`, async ({ editor }) => {
    await editor.explore(name, content);
    await expect(editor.view.getByRole('alert')).toHaveText(sentence);
  });
}

test('a file that is mended on disk is read again', async ({ editor }) => {
  await editor.explore('mended.csv', 'width,height\n');
  await expect(editor.view.getByRole('alert')).toBeVisible();
  editor.write('mended.csv', csv(parts()));
  await expect(editor.view.getByRole('heading', { name: '3 clear clusters' })).toBeVisible();
});

test('more clusters than rows gets one sentence, and a way back', async ({ editor }) => {
  await editor.explore('few.csv', csv(parts().slice(0, 31)));
  await editor.type('Clusters', '40');
  await expect(editor.view.getByRole('alert')).toHaveText(/40.*30|30.*40/);
  await editor.view.getByRole('button', { name: 'Reset the set-up to Auto' }).click();
  await expect(editor.view.getByRole('heading', { name: '3 clear clusters' })).toBeVisible();
});

test('a file in another encoding offers previews to pick from', async ({ editor }) => {
  await editor.explore('western.csv', Buffer.from(csv(parts()).replace('height', 'Höhe'), 'latin1'));
  await expect(editor.view.getByRole('button', { name: /Cyrillic.*Hцhe/ })).toBeVisible();
  await editor.view.getByRole('button', { name: /Windows 1252.*Höhe/ }).click();
  await expect(editor.panel.getByRole('button', { name: /^Höhe/ })).toBeVisible();
  await expect(editor.view.getByRole('heading', { name: '3 clear clusters' })).toBeVisible();
});
