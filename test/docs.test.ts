import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { currentPages } from '../scripts/docs/pages';

test('the generated parts of the manual are current (npm run docs)', async () => {
  const pages = await currentPages();
  expect(pages.size).toBeGreaterThan(1);
  for (const [path, text] of pages) expect(readFileSync(path, 'utf8'), path).toBe(text);
});

test('every link in the manual leads to a file', () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const targets = ['README.md', ...pages.map((name) => join('docs', name))].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    ),
  );
  expect(targets.length).toBeGreaterThan(20);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
