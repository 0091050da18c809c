import { readdirSync, readFileSync } from 'node:fs';
import { listFiles, PackageManager } from '@vscode/vsce';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => /\.\w+$/.test(path));

test('the extension is packed with all that it runs, and nothing else', async () => {
  // Recipes and exports of the sample may have been saved beside it.
  const built = filesIn('dist').filter((path) => !/^dist\/(cli|sample\/)/.test(path));
  const expected = [
    ...built,
    ...filesIn('l10n'),
    ...read('package.json').match(/media\/[\w/]+\.\w+/g),
    ...readdirSync('.').filter((name) => /^package(\.nls.*)?\.json$/.test(name)),
    ...['dist/sample/palmer-penguins.csv', 'media/tab.svg', 'README.md', 'CHANGELOG.md', 'LICENSE'],
  ];
  expect(new Set(await listFiles({ packageManager: PackageManager.None }))).toEqual(new Set(expected));
});

test('the notices have the licences of packages, their packages, the kernels, the font and the sample', () => {
  const notices = read('dist/THIRD-PARTY-NOTICES.txt');
  for (const name of ['papaparse', '@dagrejs/graphlib', 'assemblyscript', '@vscode/codicons'])
    expect(notices, name).toContain(read(`node_modules/${name}/LICENSE`).replaceAll('\r', '').trim());
  expect(notices).toMatch(/^@vscode\/l10n \S+\s+MIT License\s+Copyright \(c\) Microsoft/m);
  expect(notices).toMatch(/Palmer Station LTER, under CC0/);
  expect(notices).not.toMatch(/^(vitest|esbuild) /m);
});

test("a report's script has the licences of its own packages", () => {
  const [comment] = read('dist/report/main.js').split('*/');
  for (const path of ['LICENSE', 'node_modules/preact/LICENSE']) expect(comment).toContain(read(path).trim());
  expect(comment).not.toMatch(/papaparse|\r/);
});
