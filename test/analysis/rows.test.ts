import { describe, expect, test } from 'vitest';
import { parseRecipe } from '../../src/analysis/recipe/recipe';
import { describeSelection } from '../../src/analysis/rows/describe-selection';
import { RowList } from '../../src/analysis/rows/row-list';
import { clustersUpdate, scoresUpdate, tableUpdate } from '../../src/analysis/rows/snapshot';
import { packRows } from '../../src/analysis/selection';
import { Session } from '../../src/analysis/session';
import { randomIndex, seededRandom } from '../../src/core/random';
import { testCompute } from '../helpers';

const compute = testCompute();
const everything = { start: 0, end: 1e9 };

function listed(lines, input = {}) {
  const session = new Session(new TextEncoder().encode(lines.join('\n')), compute);
  const recipe = parseRecipe({ version: 1, ...input });
  const list = new RowList(tableUpdate(session.stages, recipe), compute);
  const rows = (filter = {}, by?, descending = false) => [
    ...list.rows({ filter, sort: by === undefined ? undefined : { by, descending } }),
  ];
  return { session, stages: session.stages, recipe, list, rows };
}

const pets = [
  'name,weight,size,born',
  'pet10,1.50,large,2020-03-01',
  '"Rex, ""the"" dog",20,small,2019-12-31',
  'Émile,,medium,2021-01-01',
  'pet9,-3,small,',
  'zed,1e2,large,2020-02-29',
];

test('cells come as typed, before there are clusters or scores', () => {
  const page = listed(pets).list.page({ filter: {} }, { start: 0, end: 2 }, { start: 0, end: 2 });
  expect(page).toEqual({
    total: 5,
    fields: [
      { name: 'name', isNumeric: false },
      { name: 'weight', isNumeric: true },
    ],
    rows: [
      { row: 0, flagged: false, cells: ['pet10', '1.50'] },
      { row: 1, flagged: false, cells: ['Rex, "the" dog', '20'] },
    ],
  });
});

test.each([
  ['words, whatever their case, accents or digits', 0, [2, 3, 0, 1, 4], [4, 1, 0, 3, 2]],
  ['numbers, with gaps last', 1, [3, 0, 1, 4, 2], [4, 1, 0, 3, 2]],
  ['an ordered category, with ties in order', 2, [1, 3, 2, 0, 4], [0, 4, 2, 1, 3]],
  ['dates', 3, [1, 4, 0, 2, 3], [2, 0, 4, 1, 3]],
])('sorts %s', (_, by, up, down) => {
  const { rows } = listed(pets, {
    columns: [{ name: 'size', type: 'ordinal', order: ['small', 'medium', 'large'] }],
  });
  expect([rows({}, by), rows({}, by, true)]).toEqual([up, down]);
});

test.each([
  ['PET', [0, 3]],
  ['émile', [2]],
  ['x, "the"', [1]],
  ['"', [1]],
  ['20,small', []],
  ['.', [0]],
])('the text %s is looked for in cells, not in the syntax around them', (text, expected) => {
  expect(listed(pets).rows({ text })).toEqual(expected);
});

test('filtering and sorting agree with a plain filter and sort', () => {
  const random = seededRandom(3);
  const cells = Array.from({ length: 3000 }, () => [
    `note ${randomIndex(random, 1e6)} of many words`,
    String(((randomIndex(random, 50) - 25) / 7) * 10 ** randomIndex(random, 3)),
  ]);
  const { rows } = listed(['note,value', ...cells.map((row) => row.join())]);
  const all = [...cells.keys()];
  const even = all.filter((row) => row % 2 === 0);
  for (const text of ['7', '123', '9876', 'absent']) {
    const kept = even.filter((row) => cells[row].some((cell) => cell.includes(text)));
    const filter = { text, among: packRows(even) };
    expect(rows(filter, 1, true)).toEqual(kept.toSorted((a, b) => +cells[b][1] - +cells[a][1]));
    expect(rows(filter, 0)).toEqual(
      kept.toSorted((a, b) => cells[a][0].localeCompare(cells[b][0], 'en', { numeric: true })),
    );
  }
});

describe('with a row that takes no part, 30 low rows, 20 high ones and an odd one', () => {
  const random = seededRandom(1);
  const near = (x, y) => `${(x + random()).toFixed(3)},${(y + random()).toFixed(3)}`;
  const lines = Array.from({ length: 50 }, (_, i) => (i < 30 ? near(0, 0) : near(10, 0)));
  const { session, stages, recipe, list, rows } = listed(['x,y', '0.5,NA', ...lines, near(11, 2)], {
    preparation: { missing: 'drop', scale: 'none' },
    clustering: { parameters: { k: 2 } },
    outliers: { count: 1 },
  });
  const from = (start, end) => Array.from({ length: end - start }, (_, i) => start + i);

  test('clusters and scores join their own rows when they arrive', () => {
    expect(rows({ cluster: 2 })).toEqual([]);
    list.adopt(clustersUpdate(stages, recipe));
    list.adopt(scoresUpdate(stages, recipe));
    expect(rows({ cluster: 2 })).toEqual(from(31, 52));
    expect(rows({ flagged: true })).toEqual([51]);
    const sorted = list.page({ filter: {}, sort: { by: 'score', descending: true } }, everything, everything);
    expect(sorted.rows[0]).toMatchObject({ row: 51, score: session.outliers(recipe).top[0].score });
    expect(sorted.rows[51]).toEqual({ row: 0, flagged: false, cells: ['0.5', 'NA'] });
  });

  test('a selection gets a rule, its clusters, and a word on what is left out', () => {
    const result = describeSelection(stages, recipe, packRows([0, ...from(31, 52)]), true);
    expect(result).toMatchObject({ precision: 1, coverage: 1, clusters: [{ cluster: 2, count: 21 }] });
    expect(result.rule).toMatch(/^x [>≥] [\d.]+$/);
    expect(result.notices.map(({ code }) => code)).toEqual(['rows-left-out']);
  });

  test('one row, every row and no usable row are all answered', () => {
    const describe = (some) => describeSelection(stages, recipe, packRows(some), false);
    expect(describe([51]).distinguishing.map(({ effect }) => Number.isFinite(effect))).toEqual([true, true]);
    expect(describe(from(0, 52)).rule).toBe('');
    expect(() => describe([0])).toThrow('None of the selected rows');
  });

  test('marking rows as the same passes over those that take no part', () => {
    expect(session.newPairs(recipe, { selection: packRows([0, 1, 2, 3]) }).pairs).toEqual(
      session.newPairs(recipe, { rows: [1, 2, 3] }).pairs,
    );
  });
});

test('a large selection is marked through a sample, and says so', () => {
  const { session, recipe } = listed(['x', ...Array.from({ length: 2000 }, (_, i) => Math.sin(i))]);
  const { pairs, notices } = session.newPairs(recipe, { selection: packRows(new Array(1500).keys()) });
  expect(pairs).toHaveLength(299);
  expect(notices[0].message).toBe('The pairs join 300 of the 1,500 selected rows.');
});
