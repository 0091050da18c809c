import { expect, test } from 'vitest';
import { rowName } from '../../src/table/cells';
import { summarizeColumns } from '../../src/table/summary';
import { codes, column, contents, lines, oneThread, read, valuesOf } from './read';

const one = (cells, choice?) =>
  read(
    ['k;v', ...cells.map((cell, i) => `${i % 2};"${cell}"`)].join('\n'),
    {},
    choice ? [{ name: 'v', ...choice }] : [],
  );

test.each([
  [['1,5', '2,25', '10,0'], [1.5, 2.25, 10], []],
  [['$1,234.50', '($2.00)', '−3'], [1234.5, -2, -3], []],
  [[' $ 1,200.00 ', ' $ -   ', ' $ (35.00)', ' $ -   '], [1200, 0, -35, 0], []],
  [['1,50 €', '-   €', '7,00 €'], [1.5, 0, 7], []],
  [['1.234,5', '1 000', '１２'], [1234.5, 1000, 12], []],
  [['5%', ' 1e2 ', '#DIV/0!', '?', '7'], [5, 100, null, null, 7], []],
  [['1,234', '2', '3'], [1.234, 2, 3], ['ambiguous-number']],
  [['<0.05', '0.2', '0.7'], [0.05, 0.2, 0.7], ['limits']],
  [['1', 'about 2', '3', '4'], [1, null, 3, 4], ['stray-cells']],
  [['1', '-999', '3', '4'], [1, -999, 3, 4], ['missing-code']],
  [['31/01/2024', '01/02/2024'], ['2024-01-31', '2024-02-01'], []],
  [['1/31/24', '1/2/24 1:30 PM'], ['2024-01-31', '2024-01-02T13:30:00Z'], []],
  [['3 Feb 2024', '2024-02-03T10:00+02:00'], ['2024-02-03', '2024-02-03T08:00:00Z'], []],
  [['1/31/24 1:30 p.m.', 'Feb 7, 24 12:05 a.m.'], ['2024-01-31T13:30:00Z', '2024-02-07T00:05:00Z'], []],
  [
    ['2024/01/31 1:30:00 PM GMT+1', '2024/01/31 9:00 GMT+5:30'],
    ['2024-01-31T12:30:00Z', '2024-01-31T03:30:00Z'],
    [],
  ],
  [['01/02/2024', '03/04/2024'], ['2024-02-01', '2024-04-03'], ['ambiguous-date']],
  [['Café', 'cafe\u0301 ', 'Café', 'Bar'], ['Café', 'Café', 'Café', 'Bar'], ['merged-spellings']],
])('reads %j', (cells, values, notices) => {
  const table = one(cells);
  expect([valuesOf(table, 'v'), codes(table)]).toEqual([values, notices]);
});

test.each([
  [['high', 'low', 'medium'], 'ordinal', ['low', 'medium', 'high']],
  [
    ['Agree', "Don't know", 'Strongly disagree', 'Neutral'],
    'ordinal',
    ['Strongly disagree', 'Neutral', 'Agree'],
  ],
  [['x', '', 'x', ''], 'asymmetric', ['(empty)', 'x']],
  [['0', '1', '1', '0'], 'binary', ['0', '1']],
])('types %j', (cells, type, levels) => expect(column(one(cells), 'v')).toMatchObject({ type, levels }));

test('codes, constants and small tables', () => {
  expect(contents(read('region,sales / NA,4 / EU,NA / AS,6 / NA,5'))).toEqual({
    region: ['NA', 'EU', 'AS', 'NA'],
    sales: [4, null, 6, 5],
  });
  expect(contents(read('zip,v / 00420,1 / 0420,2 / 420,3'))).toEqual({
    zip: ['00420', '0420', '420'],
    v: [1, 2, 3],
  });
  expect(read('a,b / 0.1,1e-12 / 0.1,2e-12 / 0.1,3e-12').columns.map(({ role }) => role)).toEqual([
    'ignored',
    'feature',
  ]);
  expect(read(lines('n', 30, (i) => i + 1)).columns[0].role).toBe('feature');
  expect(valuesOf(read('v / 1 / -999.0 / 3', { missing: ['-999'] }), 'v')).toEqual([1, null, 3]);
});

test('several choices in a cell', () => {
  expect(contents(one(['a;b', 'b', 'a;c']))).toMatchObject({
    'v: a': ['yes', 'no', 'yes'],
    'v: c': ['no', 'no', 'yes'],
  });
});

test('roles', () => {
  const text = lines(
    'n,name,town,size,class',
    5000,
    (i) => `${i + 1},P ${i},Town ${i % 200},${3 * i},${i % 3}`,
  );
  const table = read(text);
  expect(table.columns.map(({ type, role }) => `${type} ${role}`)).toEqual([
    'numeric ignored',
    'text name',
    'nominal feature',
    'numeric feature',
    'nominal label',
  ]);
  expect(rowName(table, 7)).toBe('P 7');
  const chosen = read(text, {}, [
    { name: 'town', role: 'label' },
    { name: 'n', type: 'ratio' },
    { name: 'gone' },
  ]);
  expect(chosen.columns.map(({ role }) => role)).toEqual(['feature', 'name', 'label', 'feature', 'ignored']);
  expect(codes(chosen)).toEqual(['unknown-column']);
});

test('choices of type', () => {
  expect(valuesOf(one(['0', '4', '10'], { bins: 2 }), 'v')).toEqual(['0 – 5', '0 – 5', '5 – 10']);
  expect([...column(one(['b', 'a', 'c'], { order: ['c', 'b', 'a'] }), 'v').codes]).toEqual([1, 2, 0]);
  expect(column(one(['p', 'q', 'q'], { type: 'asymmetric' }), 'v').levels).toEqual(['q', 'p']);
  expect(valuesOf(one(['007', '010'], { type: 'numeric' }), 'v')).toEqual([7, 10]);
  expect(() => one(['a', 'b', 'c'], { type: 'binary' })).toThrow('cannot be binary');
});

test('a summary', () => {
  const table = one(['1', '1', '', '7']);
  expect(summarizeColumns(table, oneThread)[1]).toMatchObject({
    missing: 1,
    distinct: 2,
    min: 1,
    max: 7,
    mean: 3,
  });
});

test.each([20, 30_000])('a word among %i dates that are written as numbers is a stray', (count) => {
  const table = read(lines('x,date', count, (i) => `${i / 4},${i === 17 ? 'tbd' : 20240101 + (i % 28)}`));
  expect([valuesOf(table, 'date').slice(16, 19), codes(table)]).toEqual([
    ['2024-01-17', null, '2024-01-19'],
    ['stray-cells'],
  ]);
});

test('a spreadsheet’s day counts under "timestamp" are dates', () => {
  expect(contents(read('timestamp / 45292.5 / 45293'))).toEqual({
    timestamp: ['2024-01-01T12:00:00Z', '2024-01-02'],
  });
});

test('a stray leaves a column numeric, however sparse it is', () => {
  const cells = { 5: '1.5', 9006: '2.5', 17_001: 'oops', 27_008: '4' };
  const table = read(lines('x,v', 50_000, (i) => `${i / 4},${cells[i] ?? ''}`));
  expect(valuesOf(table, 'v').filter(Boolean)).toEqual([1.5, 2.5, 4]);
});

test('an id names the rows before a note does, in either order', () => {
  const first = read(lines('id,note,x', 30, (i) => `A${i},box ${i},${i / 4}`));
  const last = read(lines('note,id,x', 30, (i) => `box ${i},A${i},${i / 4}`));
  expect([rowName(first, 7), rowName(last, 7)]).toEqual(['A7', 'A7']);
});
