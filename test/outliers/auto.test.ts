import { describe, expect, test } from 'vitest';
import { randomNormal, seededRandom } from '../../src/core/random';
import { agreement } from '../../src/evaluate/agreement';
import { blobs, toCsv } from '../generate';
import { open, testCompute } from '../helpers';

const compute = testCompute(2);

function analyse(rows, header?, outliers = {}) {
  const { session, stages, recipe } = open(compute, toCsv(rows, header), { outliers });
  const result = session.outliers(recipe);
  const { scores } = stages.scores(recipe).value;
  const flagged = [...scores.keys()].filter((row) => scores[row] > result.threshold);
  return { ...result, scores, flagged, explain: (row) => session.explainRow(recipe, row) };
}

function table(rows, make, seed = 1) {
  const random = seededRandom(seed);
  return Array.from({ length: rows }, (_, row) => make(() => randomNormal(random), random, row));
}

describe.each([
  ['Gaussian', (z) => z, (_, i) => (i % 2 ? 9 : -9)],
  ['log-normal', (z) => 100 * Math.exp(0.8 * z), (value, i) => (i % 2 ? value / 1000 : value * 1000)],
])('%s columns', (_, shape, spoil) => {
  const clean = (columns) =>
    table(1200, (normal) => Array.from({ length: columns }, () => shape(normal())), columns);

  test.each([1, 2, 6, 20])('%i clean ones have at most 0.5% of their rows flagged', (columns) => {
    expect(analyse(clean(columns)).flaggedCount).toBeLessThanOrEqual(6);
  });

  test.each([2, 6, 20])('gross faults in %i of them are flagged, and their column is named', (columns) => {
    const rows = clean(columns);
    for (let i = 0; i < 10; i++) rows[i][i % columns] = spoil(rows[i][i % columns], i >> 1);
    const { flagged, top } = analyse(rows);
    expect(flagged.filter((row) => row < 10).length).toBeGreaterThanOrEqual(9);
    for (const { row, reasons } of top.filter(({ row }) => row < 10))
      expect(reasons[0].column).toBe(`x${1 + (row % columns)}`);
  });
});

test('1 to 30 has no outliers', () => {
  expect(analyse(table(30, (_, __, row) => [row + 1])).flagged).toEqual([]);
});

test('a heap of copies leaves the one far row as the only outlier', () => {
  expect(analyse([5, 5, 5, 5, 5, 5, 5.1, 5.2, 5.3, 5.4, 5.5, 40].map((value) => [value])).flagged).toEqual([
    11,
  ]);
});

test('a cell that is ordinary in its column but wrong for its row is named, with the value expected', () => {
  const rows = table(800, (normal) => {
    const size = 50 + 10 * normal();
    return [size + normal(), 2 * size + normal(), 3 * size + normal(), 4 * size + normal(), normal()];
  });
  rows[7] = [45, 90, 180, 180, 0];
  const { flagged, explain } = analyse(rows);
  const { rank, reasons, neighbors } = explain(7);
  expect([rank, flagged.includes(7)]).toEqual([1, true]);
  expect(reasons[0]).toMatchObject({ column: 'x3', value: 180, expected: expect.closeTo(135, -1.3) });
  expect(reasons[0].ordinary[1]).toBeLessThan(180);
  expect(neighbors.map(({ row, values }) => values[0] === rows[row][2])).toEqual(Array(5).fill(true));
});

describe('categories and gaps', () => {
  const header = ['age', 'sex', 'pregnant', 'colour', 'pulse'];
  const rows = table(800, (normal, random) => {
    const isMale = random() < 0.5;
    const pulse = random() < 0.1 ? '' : 70 + 8 * normal();
    return [
      30 + 5 * normal(),
      isMale ? 'male' : 'female',
      !isMale && random() < 0.4 ? 'yes' : 'no',
      ['red', 'green', 'blue'][Math.floor(3 * random())],
      pulse,
    ];
  });
  rows[0].splice(1, 2, 'male', 'yes');
  rows[1][3] = 'purple';

  test('a combination that never occurs and a rare level are the outliers, and a missing cell is none', () => {
    const { flagged, explain } = analyse(rows, header);
    expect(flagged).toEqual([0, 1]);
    expect(
      explain(0)
        .reasons.slice(0, 2)
        .map(({ column, expected }) => `${column} ${expected}`)
        .sort(),
    ).toEqual(['pregnant no', 'sex female']);
    expect(explain(1).reasons[0]).toMatchObject({ column: 'colour', value: 'purple' });
  });
});

test('a gap in a row does not put it between the clusters', () => {
  const rows = blobs({ rows: 600, columns: 3, gap: 40 }).points.map((point, row) =>
    row % 60 === 0 ? point.with(row % 120 ? 0 : 1, '') : point,
  );
  expect(analyse(rows).flagged.filter((row) => row % 60 === 0)).toEqual([]);
});

test('a row with one known cell is not odd for that', () => {
  const rows = table(300, (normal, _, row) => [
    row % 7 ? 'main' : 'islet',
    normal(),
    normal(),
    normal(),
    normal(),
  ]);
  expect(analyse([['islet', '', '', '', ''], ...rows]).scores[0]).toBeLessThan(2);
});

test('a row in the hole of a ring is found', () => {
  const rows = table(700, (normal, random) => {
    const [radius, angle] = [10 + normal() / 3, 2 * Math.PI * random()];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  expect(analyse([[1, 2], ...rows]).flagged).toEqual([0]);
});

test('within groups, a row is judged by its own group, and a tiny group is named', () => {
  const rows = table(402, (normal, _, row) => [
    row >= 400 ? 'attic' : row % 2 ? 'cellar' : 'yard',
    20 + normal() * (row % 2 ? 0.2 : 8),
  ]);
  rows[1][1] = 23;
  const { top, scores, notices, explain } = analyse(rows, ['place', 'heat'], { within: 'place' });
  expect([top[0].row, top[0].flagged, scores[400]]).toEqual([1, true, NaN]);
  expect(explain(1).reasons[0].expected).toBeCloseTo(20, -0.2);
  expect(notices.find(({ code }) => code === 'small-groups').message).toMatch(/: attic\.$/);
});

test('clustering can leave the flagged rows out', () => {
  const { points, labels } = blobs({ rows: 40, groups: 2 });
  const clustering = { id: 'kmeans', parameters: { k: 2 }, withoutOutliers: true };
  const { stages, session, recipe } = open(compute, toCsv([...points, [900, 0]]), { clustering });
  const found = stages.clusters(recipe).value.labels;
  expect([found[40], agreement(found.subarray(0, 40), labels).ari]).toEqual([-1, 1]);
  expect(session.clustering(recipe)).toMatchObject({ noise: 1, noiseName: 'Outliers' });
});
