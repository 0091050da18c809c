import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { literalMarkdown, literalNotification } from '../../src/extension/escape';
import { PALETTES } from '../../src/extension/inline/gutter-icons';

test("the gutter has the panel's colours", () => {
  const [dark, light] = readFileSync('webview/theme.css', 'utf8')
    .split('}')
    .map((rule) => [...rule.matchAll(/--cluster-(\d+): (#\w+)/g)].map(([, index, color]) => [index, color]))
    .filter((colors) => colors.length > 0)
    .map(Object.fromEntries);
  expect(PALETTES).toEqual({ dark: Object.values(dark), light: Object.values({ ...dark, ...light }) });
});

test('cell text is stripped of its meaning as Markdown', () => {
  expect(literalMarkdown('[a](b)\n\n# <i>$(x) www.c')).toBe(String.raw`\[a\]\(b\) \# \<i\>\$\(x\) www\.c`);
  expect(literalNotification('[a](command:b)')).toBe('[a] (command:b)');
});

test('every text of the manifest is in package.nls.json, and no other', () => {
  const keys = [...readFileSync('package.json', 'utf8').matchAll(/"%(.+)%"/g)].map(([, key]) => key);
  expect(keys.sort()).toEqual(Object.keys(JSON.parse(readFileSync('package.nls.json', 'utf8'))).sort());
});
