import { posix, win32 } from 'node:path';
import { expect, test } from 'vitest';
import { tableOfRecipe, wayToTable } from '../../src/cli/table-path';

const { raw } = String;

test.each([
  [raw`C:\work\recipes\r.json`, raw`C:\work\数据 [1]\t.csv`, '../数据 [1]/t.csv'],
  [raw`c:\Work\r.json`, raw`C:\work\t.csv`, 't.csv'],
  [raw`C:\work\r.json`, raw`D:\data\t.csv`, 'D:/data/t.csv'],
  [raw`\\server\share\recipes\r.json`, raw`\\SERVER\share\t.csv`, '../t.csv'],
])('on Windows, %s finds %s by %s', (recipe, table, way) => {
  expect(wayToTable(recipe, table, win32)).toBe(way);
  expect(tableOfRecipe(recipe, way, win32).toLowerCase()).toBe(table.toLowerCase());
});

test('a recipe from Windows serves elsewhere', () => {
  const way = wayToTable(raw`C:\work\recipes\r.json`, raw`C:\work\data\t.csv`, win32);
  expect(tableOfRecipe('/srv/work/recipes/r.json', way, posix)).toBe('/srv/work/data/t.csv');
});

test("a path without a drive is on the recipe's drive, and may have backslashes", () => {
  expect(tableOfRecipe(raw`D:\work\r.json`, raw`\data\t.csv`, win32)).toBe(raw`D:\data\t.csv`);
});

test('a recipe without a table goes by its own name, in any case', () => {
  expect(tableOfRecipe(raw`C:\T.CSV.KINDRED.JSON`, undefined, win32)).toBe(raw`C:\T.CSV`);
  expect(() => tableOfRecipe('r.json', undefined)).toThrow('names no table');
});

// Only text is worked on here: no path is opened.
test.each(['//other/share/t.csv', raw`\\other\share\t.csv`, raw`\\?\UNC\other\share\t.csv`])(
  "a recipe can't send Windows to %s",
  (way) => {
    for (const recipe of [raw`C:\work\r.json`, raw`\\server\share\r.json`])
      expect(() => tableOfRecipe(recipe, way, win32)).toThrow('on the network');
  },
);

test("a recipe may name its own share's table in full", () => {
  expect(tableOfRecipe(raw`\\server\share\a\r.json`, '//SERVER/share/t.csv', win32)).toBe(
    raw`\\SERVER\share\t.csv`,
  );
});
