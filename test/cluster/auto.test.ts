import { expect, test } from 'vitest';
import { randomNormal, seededRandom } from '../../src/core/random';
import { agreement } from '../../src/evaluate/agreement';
import { blobs, CUSTOMER_COLUMNS, customers, shuffleColumns, toCsv } from '../generate';
import { overlappingClasses } from '../generate-mixed';
import { open, testCompute } from '../helpers';

const compute = testCompute(2);

function auto(rows, header?, parameters = {}) {
  const { session, stages, recipe } = open(compute, toCsv(rows, header), { clustering: { parameters } });
  const result = session.clustering(recipe);
  const { labels } = stages.clusters(recipe).value;
  return {
    ...result,
    labels,
    codes: result.notices.map(({ code }) => code),
    ari: (truth) => agreement(labels, truth).ari,
  };
}

const table = (rows, make, seed = 1) => {
  const random = seededRandom(seed);
  return Array.from({ length: rows }, (_, row) => make(random, () => randomNormal(random), row));
};

test.each([
  ['uniform', (random) => [random(), random()]],
  ['uniform in one column', (random) => [random()]],
  ['Gaussian', (_, normal) => Array.from({ length: 8 }, normal)],
  [
    'correlated log-normal',
    (_, normal) =>
      Array(3)
        .fill(normal())
        .map((z) => Math.exp(z + normal() / 2)),
  ],
  ['rating', (random) => [1, 2].map(() => Math.ceil(5 * random()))],
  [
    'mixed',
    (random, normal) => [
      ...Array(2)
        .fill(normal())
        .map((z) => z + normal() / 2),
      random() < 0.5 ? 'yes' : 'no',
    ],
  ],
])('finds no groups in %s noise', (_, make) => {
  for (const rows of [120, 900])
    expect(auto(table(rows, make, rows))).toMatchObject({ k: 1, structure: 'none' });
});

test('follows valleys round two rings, and offers round groups instead', () => {
  const rings = table(900, (random, normal, row) => {
    const [radius, angle] = [(row % 3 ? 10 : 4) + normal() / 3, 2 * Math.PI * random()];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  const found = auto(rings);
  expect(found).toMatchObject({ k: 2, structure: 'clear', parameters: { family: 'valleys' } });
  expect(found.ari(rings.map((_, row) => Number(row % 3 > 0)))).toBe(1);
  const { parameters } = found.verdict.runnersUp[0];
  expect(auto(rings, undefined, parameters)).toMatchObject({
    k: parameters.k,
    parameters: { family: 'compact' },
  });
});

test('calls overlapping groups weak', () => {
  const rows = table(1500, (_, normal, row) => [0, 1, 2].map(() => normal() + (row % 2) * 1.7));
  expect(auto(rows)).toMatchObject({ k: 2, structure: 'weak' });
});

test('finds customer segments, and sets aside the columns that have nothing to do with them', () => {
  const { cells, labels } = customers();
  const found = auto(cells, CUSTOMER_COLUMNS);
  expect([found.k, found.ari(labels) > 0.95]).toEqual([4, true]);
  expect(found.notices.find(({ code }) => code === 'unrelated-columns').message).toMatch(
    /joined, newsletter, city/,
  );
});

test('a few absurd rows do not decide k', () => {
  const { cells } = customers({ rows: 700, seed: 2 });
  for (const row of cells.slice(0, 4)) row.splice(4, 3, 1e9, 99_999, 999);
  expect(auto(cells, CUSTOMER_COLUMNS).k).toBe(4);
});

test('shuffled columns have no groups, but can be cut into segments that say so', () => {
  const shuffled = shuffleColumns(customers().cells);
  expect(auto(shuffled, CUSTOMER_COLUMNS)).toMatchObject({ k: 1, structure: 'none' });
  const segments = auto(shuffled, CUSTOMER_COLUMNS, { k: 3 });
  expect(segments).toMatchObject({ k: 3, structure: 'none', codes: expect.arrayContaining(['segments']) });
});

test('sets non-response apart, and groups the rest by their answers', () => {
  const answers = table(600, (random, _, row) => [
    random() < 0.5 ? 'north' : 'south',
    ...Array.from({ length: 8 }, () =>
      row % 4 === 0 ? '' : (row % 4 === 1) === random() < 0.92 ? 'cats' : 'dogs',
    ),
  ]);
  const found = auto(answers);
  expect(found).toMatchObject({ k: 2, noise: 150, noiseName: 'Non-response' });
  expect(found.labels.every((label, row) => label < 0 === (row % 4 === 0))).toBe(true);
  expect(found.ari(answers.map((_, row) => Number(row % 4 === 1)))).toBeGreaterThan(0.95);
  // The others are the other cluster, in which 8% give the same answer, and not the blank rows too.
  const [{ inside, outside }] = found.clusters[0].distinguishing;
  expect(inside + outside).toBeCloseTo(1, 1);
  expect(outside).toBeGreaterThan(0.02);

  const { session, recipe } = open(compute, toCsv(answers));
  const asked = session.questions(recipe, [], 30).flatMap(({ rows }) => rows.map(({ row }) => row));
  expect([asked.length, asked.filter((row) => row % 4 === 0)]).toEqual([60, []]);
});

test('chooses on a sample of a large table, and labels every row', () => {
  const { points, labels } = blobs({ rows: 12_000, columns: 4, groups: 5 });
  const found = auto(points);
  expect([found.k, found.ari(labels) > 0.999, found.codes.includes('auto-sample')]).toEqual([5, true, true]);
});

test('sees groups in a wide table', () => {
  const rows = table(90, (_, normal, row) =>
    Array.from({ length: 400 }, (_, i) => normal() + 2 * (i % 10 === row % 3)),
  );
  expect(auto(rows).ari(rows.map((_, row) => row % 3))).toBe(1);
});

test.each([
  [100, 10],
  [100, 300],
  [60, 1000],
])('finds groups that lie in two columns of a table of %i × %i, and names them', (rows, columns) => {
  const { points, labels } = blobs({ rows, columns });
  const found = auto(points);
  expect([found.k, found.structure, found.ari(labels)]).toEqual([3, 'clear', 1]);
  expect(found.notices.find(({ code }) => code === 'standout-columns').message).toMatch(/: x1, x2\.$/);
  expect(auto(points, undefined, { k: 3 }).ari(labels)).toBe(1);
});

test('finds groups that a few columns of many show only together', () => {
  const rows = table(100, (_, normal, row) =>
    Array.from({ length: 1000 }, (_, i) => normal() + 3.5 * (i < 9 && i % 3 === row % 3)),
  );
  expect(auto(rows).ari(rows.map((_, row) => row % 3))).toBeGreaterThan(0.9);
});

test.each([
  ['uniform', (random) => random()],
  ['log-normal', (_, normal) => Math.exp(normal())],
  ['mostly zero', (_, normal) => Math.max(0, normal())],
  ['partly correlated', (_, normal, shared) => normal() + 2 * shared],
])('finds no groups in wide %s noise', (_, cell) => {
  const rows = table(60, (random, normal) => {
    const shared = normal();
    return Array.from({ length: 500 }, (_, i) => cell(random, normal, i < 10 ? shared : 0));
  });
  expect(auto(rows)).toMatchObject({ k: 1, structure: 'none' });
});

test('keeps the columns that follow the groups only weakly, and sets the clutter aside', () => {
  for (const seed of [1, 2, 3]) {
    const { cells, labels } = overlappingClasses({ clutter: 2, seed });
    const found = auto(cells, undefined, { k: 3 });
    expect(found.notices.find(({ code }) => code === 'unrelated-columns').message).toMatch(
      /: x9, x10, x11, x12\.$/,
    );
    expect(found.ari(labels)).toBeGreaterThan(0.65);
  }
});

test('told k, it weighs categories as latent classes, and is not led off by skewed numbers', () => {
  const gainOverKMeans = (shape) => {
    const { cells, labels } = overlappingClasses(shape);
    const { stages, recipe } = open(compute, toCsv(cells), {
      clustering: { id: 'kmeans', parameters: { k: 3 } },
    });
    return (
      auto(cells, undefined, { k: 3 }).ari(labels) -
      agreement(stages.clusters(recipe).value.labels, labels).ari
    );
  };
  expect(gainOverKMeans({ rows: 2000, shift: 0, loyalty: 0.6 })).toBeGreaterThan(0.02);
  expect(gainOverKMeans({ rows: 300, clutter: 4 })).toBeGreaterThan(-0.05);
});

test('a chance gap in a small group does not split it', () => {
  const { points, labels } = blobs({ rows: 240, columns: 3, groups: 4, seed: 7 });
  expect(auto(points).ari(labels)).toBe(1);
});
