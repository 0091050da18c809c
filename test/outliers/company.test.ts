import { describe, expect, test } from 'vitest';
import { indices } from '../../src/core/arrays';
import { randomNormal, seededRandom, shuffle } from '../../src/core/random';
import { mean } from '../../src/core/statistics';
import { encodeCells, fitCellCoding } from '../../src/outliers/auto/cells';
import { Company } from '../../src/outliers/auto/company';
import { lineUp, lineUpForMany } from '../../src/outliers/auto/references';
import { slicePoints } from '../../src/space/points';
import { toCsv } from '../generate';
import { allDistances, expectClose, open, testCompute } from '../helpers';

const [compute, pooled] = [testCompute(), testCompute(2)];
const random = seededRandom(1);
const number = () => randomNormal(random);
const level = () => 'abcd'[Math.floor(4 * random())];
const gappy = (make, share) => () => (random() < share ? '' : make());
const tableOf = (rowCount, makers) => Array.from({ length: rowCount }, () => makers.map((make) => make()));

function cellsOf(rows) {
  const { stages, recipe } = open(compute, toCsv(rows));
  const features = stages.features(recipe).value;
  const columns = features.columns.map((column, i) => ({ ...column, weight: 0.3 + (i % 3) }));
  return encodeCells(
    fitCellCoding({ ...features, columns }, compute),
    indices(features.rows.length),
    compute,
  );
}

/** Each row's mean distance to its nearest few among the first of `order`, and then among all. */
function search(references, size, firstCount) {
  const { points } = references;
  const company = new Company(references, size, compute);
  const [first, all] = [0, 1].map(() => compute.floats(points.rowCount));
  for (const [start, end] of company.strips({ start: 0, end: points.rowCount })) {
    company.measure(slicePoints(points, start, end), start);
    company.admit(0, firstCount);
    company.meanDistances(size, first.subarray(start));
    company.admit(firstCount);
    company.meanDistances(size, all.subarray(start));
  }
  return [first, all];
}

function naiveSearch(space, order, size) {
  return allDistances(compute, space).map((line, row) => {
    const others = [...order].filter((other) => other !== row).map((other) => line[other]);
    return mean(others.sort((a, b) => a - b).slice(0, size));
  });
}

describe.each([
  ['in float32', lineUpForMany],
  ['in full', lineUp],
])('a company ranked %s is that of a naive search', (_, prepare) => {
  test.each([
    ['one number', [number]],
    ['many numbers', Array(301).fill(number)],
    ['numbers and categories', [number, number, number, level, level, level]],
    ['heaps of copies', [level, level]],
    ['a few gaps', [gappy(number, 0.1), number, number, gappy(level, 0.1), level]],
    ['rows that share no column', [number, number, level].map((make) => gappy(make, 0.6))],
  ])('%s', (_, makers) => {
    const space = cellsOf(tableOf(131, makers));
    const order = shuffle(random, indices(space.rowCount)).slice(0, 83);
    const [first, all] = search(prepare({ ...space, isCells: true }, order, compute), 7, 29);
    expectClose(first, naiveSearch(space, order.slice(0, 29), 7), 1e-4);
    expectClose(all, naiveSearch(space, order, 7), 1e-4);
  });
});

test('a wild cell leaves its row the company that the other cells suggest, when ranked in full', () => {
  const space = cellsOf([[1e9, 0.5], ...tableOf(200, [number, number])]);
  const order = indices(space.rowCount);
  const company = new Company(lineUp({ ...space, isCells: true }, order, compute), 5, compute);
  company.measure(slicePoints(space.points, 0, 1), 0);
  company.admit();
  const [line] = allDistances(compute, space);
  expect([...company.members.subarray(0, 5)]).toEqual(
    [...order].sort((a, b) => line[a] - line[b]).slice(1, 6),
  );
});

test.each(['auto', 'euclidean'])(
  'rows beyond the references are scored alike on any thread, by %s distance',
  (id) => {
    const rows = tableOf(3200, [number, number, gappy(number, 0.05), level]);
    const faulty = [5, 1111, 2222, 2800, 3100, 3199];
    faulty.forEach((row, i) => (rows[row][i % 2] = 12 + 5 * i));
    const [alone, together] = [compute, pooled].map((own) => {
      const { session, stages, recipe } = open(own, toCsv(rows), { distance: { id } });
      return { top: session.outliers(recipe).top, scores: stages.scores(recipe).value.scores };
    });
    expect(together).toEqual(alone);
    expect(
      Object.fromEntries(alone.top.slice(0, 6).map(({ row, reasons }) => [row, reasons[0].column])),
    ).toEqual(Object.fromEntries(faulty.map((row, i) => [row, `x${1 + (i % 2)}`])));
  },
);
