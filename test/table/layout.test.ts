import { expect, test } from 'vitest';
import { cellsOf } from '../../src/table/cells';
import { codes, contents, read } from './read';

const rows = 'a,1.5,10 / b,2.5,30 / a,4,20';
const clean = `kind,x,y / ${rows}`;
const expected = { kind: ['a', 'b', 'a'], x: [1.5, 2.5, 4], y: [10, 30, 20] };

test.each([
  ['semicolons', clean.replaceAll(',', ';'), []],
  ['tabs', clean.replaceAll(',', '\t'), []],
  ['unit separators', clean.replaceAll(',', '\x1f'), []],
  ['record separators', clean.replaceAll(',', '\x1e'), []],
  ['bars and a sep line', `sep=| / ${clean.replaceAll(',', '|')}`, [1]],
  ['mixed line ends and blank lines', 'kind,x,y\r\na,1.5,10\r\r  \nb,2.5,30\na,4,20\n\n', []],
  ['padded quotes', 'kind, "x", y / "a", "1.5", 10 / b, 2.5, 30 / a, 4, 20', []],
  ['a title', `Sales,, / ,, / ${clean}`, [1]],
  ['export details', `By,Ann / On,2024-01-02 /  / ${clean}`, [1, 2]],
  ['units', `kind,x,y / ,kg,(cm) / ${rows}`, [2]],
  ['dashes for units', `kind,x,y / ,-,- / ${rows}`, [2]],
  ['a rule under the header', `kind,x,y / ----,-,--- / ${rows}`, [2]],
  ['a Markdown rule', `kind,x,y / :---,---:,:-: / ${rows}`.replaceAll(',', '|'), [2]],
  ['group names', `,Size, / ${clean}`, [1]],
  ['totals and a note', `${clean} / Total,8,60 /  / Source: a survey`, [5, 7]],
  ['trailing separators', `${clean.replaceAll(' / ', ', / ')}, / ,,, / ,,,`, []],
])('%s', (_, text, skippedLines) => {
  const table = read(text);
  expect(contents(table)).toEqual(expected);
  expect(table.dialect.skippedLines).toEqual(skippedLines);
});

test('encodings', () => {
  expect(contents(read(Buffer.from(`\ufeff${clean.replaceAll(' / ', '\n')}`, 'utf16le')))).toEqual(expected);
  expect(read(Buffer.from('é\n1', 'latin1'), { encoding: 'latin1' }).columns[0].name).toBe('é');
});

test.each([
  ['item;size (w, h, d) / box;12 / tin;7', ['item', 'size (w, h, d)']],
  ['"min, cm","max, cm",x,x / 1,2,3,4', ['min, cm', 'max, cm', 'x', 'x (2)']],
  ['1,2 / 3,4', ['Column 1', 'Column 2']],
  ['land,2020,2021 / a,1.5,2 / b,3,4', ['land', '2020', '2021']],
  ['rain / 1,5 / 2,25', ['rain']],
])('names in %s', (text, names) => expect(read(text).columns.map(({ name }) => name)).toEqual(names));

test('no row vanishes', () => {
  expect(read('firm,x,y / Shell,5,7 / BP,4,6 / Total,3,5').rowCount).toBe(3);
  expect(read('name,x,y / Al,5,7 / Bo,4,6 / Cy,,').rowCount).toBe(3);
  expect(contents(read('x,y / 1,2 / , / 3,5'))).toEqual({ x: [1, null, 3], y: [2, null, 5] });
  const ragged = read('x,y,z / 1,2,3 / 4,5 / 6,7,8,9 / 2,2,2');
  expect([ragged.rowCount, codes(ragged)]).toEqual([4, ['ragged-rows']]);
  expect(ragged.notices[0].message).toContain('3, 4');
});

test('cells stay as typed', () => {
  const table = read('a,b\r\n1,"x ""y""\r\nz"\r\n2,5" nail\r\n3,"Big" Joe');
  expect([0, 1, 2].map((row) => cellsOf(table, row)[1])).toEqual(['x "y"\r\nz', '5" nail', '"Big" Joe']);
});

test.each([
  ['a tab after a cell of two lines', '"x\ny"\t', 'x\ny'],
  ['a byte order mark within the file', '\ufeff"x"', '\ufeff"x"'],
])('%s', (_, typed, cell) => expect(cellsOf(read(`a,b / p,1 / ${typed},2 / q,3`), 1)).toEqual([cell, '2']));

test('transposing and a chosen header', () => {
  expect(contents(read('kind,a,b,a / x,1.5,2.5,4 / y,10,30,20', { transpose: true }))).toEqual(expected);
  expect(contents(read('9,9 / 1,2 / 3,4 / 5,7', { headerRow: 2 }))).toEqual({ 1: [3, 5], 2: [4, 7] });
});

test.each([
  ['empty', '', {}],
  ['no-rows', 'a,b,c', {}],
  ['binary', Buffer.from([80, 75, 3, 4, 20, 0, 6, 0, 8, 0]), {}],
  ['encoding', Buffer.from('é\n1', 'latin1'), {}],
  ['unknown-encoding', clean, { encoding: 'klingon' }],
  ['quote', 'a,b / 1,"x / 2,"y" / 3,z', {}],
])('refuses with %s', (code, file, options) => {
  expect(() => read(file, options)).toThrow(expect.objectContaining({ code }));
});

test.each([
  ['"a,b,c" / "1,2,x" / "4,5,y"', '"," seems'],
  ['名称，数量 / 甲，1 / 乙，2', 'full-width "，"'],
  ['a b / 1 200 / 4 500', 'spaces seem'],
  ['x    y / 1.5  2 / 10.5 7', 'spaces seem'],
])('%s is one column, with a notice', (text, cause) => {
  expect(read(text).notices).toEqual([{ code: 'one-column', message: expect.stringContaining(cause) }]);
});

test.each([
  'full name / Ann Lee / Bo Chan',
  'rain / 1,5 / 2,25',
  'date of birth / 31 Jan 2024 / 2 Feb 2024',
  'net weight / 5 kg / 7 kg',
  'net pay / 1 200 / 950',
])('%s is truly one column', (text) => expect(codes(read(text))).not.toContain('one-column'));

test.each([
  'kind x y / a 1.5 10 / b 2.5 30 / a 4 20',
  '  kind    x   y  /      a  1.5  10 /      b  2.5  30 /      a    4  20 ',
  '"kind"  "x"  "y" / "a"     1.5  10 / "b"     2.5  30 / "a"     4    20',
])('with spaces for the separator, %s reads as the clean table', (text) => {
  expect(contents(read(text, { delimiter: ' ' }))).toEqual(expected);
});

test('spaces inside quotes stay, and two spaces hold an empty cell if the rows are even that way', () => {
  const aligned = read('name      x / "A  ""B""  C"  1.5 / 5"    2.5', { delimiter: ' ' });
  expect([0, 1].map((row) => cellsOf(aligned, row))).toEqual([
    ['A  "B"  C', '1.5'],
    ['5"', '2.5'],
  ]);
  expect(cellsOf(read('x y z / 1 2 3 / 4  6 / 7 8 9', { delimiter: ' ' }), 1)).toEqual(['4', '', '6']);
});

test.each([
  `kind,x,y / a,1.5,10 / kind,x,y / b,2.5,30 / a,4,20`,
  `\ufeffkind,x,y\r / a,1.5,10\r / \ufeffkind,x,y\r / b,2.5,30\r / a,4,20\r / `,
  `kind\tx\ty / a\t1.5\t10 / kind\tx\ty / b\t2.5\t30 / a\t4\t20`,
])('joined files read as one: %j', (text) => {
  const table = read(text);
  expect([contents(table), table.dialect.skippedLines]).toEqual([expected, [3]]);
  expect(cellsOf(table, 0)).toEqual(['a', '1.5', '10']);
});

test('a row may equal the header where the headings are values too', () => {
  expect(read('a,b / a,a / a,b / b,b / b,a', { headerRow: 1 }).rowCount).toBe(4);
});

test.each([
  ['[ /  { /   "x": 1, /   "y": 2 /  } / ]', /JSON/],
  ['{"x": 1, "y": 2} / {"x": 3, "y": 4}', /JSON/],
  ['<!DOCTYPE html> / <html lang="en"> / <title>Sign in</title>', /HTML/],
  ['version https://git-lfs.github.com/spec/v1 / oid sha256:4d7a / size 12345', /git lfs pull/],
])('%s is no table', (text, cause) => expect(() => read(text)).toThrow(cause));
