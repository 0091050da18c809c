import { expect, test } from 'vitest';
import {
  categoryUtility,
  describeAttributes,
  totalGuesses,
} from '../../src/cluster/model/incremental/concept';
import { growConcepts } from '../../src/cluster/model/incremental/grow-concepts';
import { indices } from '../../src/core/arrays';
import { sum } from '../../src/core/statistics';
import { agreement } from '../../src/evaluate/agreement';
import { blobs, mixedTable, toCsv } from '../generate';
import { open, spaceOf, testCompute } from '../helpers';

const compute = testCompute();
const grow = (rows, { acuity = 0.5, cutoff = 0, type = 'nominal' } = {}) => {
  const columns = rows[0].map((_, i) => ({ name: `x${i + 1}`, type }));
  const { coordinates } = spaceOf(compute, toCsv(rows), { columns, preparation: { scale: 'none' } });
  return growConcepts(
    coordinates,
    indices(rows.length),
    describeAttributes(coordinates, acuity),
    cutoff,
    compute,
  );
};
const utility = (concept) =>
  categoryUtility(concept, totalGuesses(concept.children), concept.children.length);
const sizes = (concept) => concept.children.map(({ size }) => size).sort((a, b) => a - b);
const all = (concept) => [concept, ...concept.children.flatMap(all)];
const cluster = (csv, parameters = {}, input = {}) => {
  const { stages, recipe } = open(compute, csv, { ...input, clustering: { id: 'cobweb', parameters } });
  return stages.clusters(recipe).value;
};

test('category utility matches a worked example', () => {
  const gems = ['red small yes', 'green medium yes', 'green medium no', 'blue medium yes', 'red large yes'];
  const root = grow(gems.map((gem) => gem.split(' ')));
  // Σ P(value)², by column. All: (9 + 11 + 17) / 25. The red: 1 + 1/2 + 1. The green: 1 + 1 + 1/2. The blue: 3.
  expect(sizes(root)).toEqual([1, 2, 2]);
  expect(utility(root)).toBeCloseTo(((2 / 5) * 2.5 + (2 / 5) * 2.5 + (1 / 5) * 3 - 37 / 25) / 3, 12);
});

test("numbers have CLASSIT's utility, blurred by the acuity", () => {
  const root = grow([[-7], [7], [-5], [5]], { acuity: 0.3, type: 'numeric' });
  // The column's variance is 37, and that of each half is 1.
  const match = (variance) => 1 / (2 * Math.sqrt(Math.PI * (variance / 37 + 0.3 ** 2)));
  expect(sizes(root)).toEqual([2, 2]);
  expect(utility(root)).toBeCloseTo((match(1) - match(37)) / 2, 12);
});

test('merging undoes a bad order of the rows', () => {
  const group = (center) => Array.from({ length: 20 }, (_, i) => [center + ((i * 7) % 20) / 20]);
  // The first group fills the top level with its parts, which only merges can gather.
  expect(sizes(grow([...group(0), ...group(30), ...group(0)], { type: 'numeric' }))).toEqual([20, 40]);
});

test('splitting undoes a bad order of the rows', () => {
  // A far row first puts both groups in one concept, which only a split can bring to the top.
  const groups = Array.from({ length: 80 }, (_, i) =>
    Array(3)
      .fill(i % 2 ? 'a' : 'b')
      .concat('near', 'near', 'near', 'near'),
  );
  expect(sizes(grow([groups[0], Array(7).fill('far'), ...groups.slice(1)])).at(-1)).toBeLessThan(42);
});

test.each([1, 2, 3])('every concept is the sum of its children (seed %i)', (seed) => {
  const rows = mixedTable({ rows: 200, numbers: 0, categories: 5, seed }).cells;
  const concepts = all(grow(rows));
  expect(concepts[0].size).toBe(200);
  for (const { size, tallies, guesses, children } of concepts) {
    expect(guesses).toBeCloseTo(sum(tallies.map((count) => count ** 2)) / size, 9);
    if (children.length === 0) continue;
    expect(children.length).toBeGreaterThan(1);
    expect(tallies).toEqual(tallies.map((_, i) => sum(children.map((child) => child.tallies[i]))));
  }
});

test('a cutoff keeps the tree small, and says so when that leaves too few clusters', () => {
  const { points } = blobs();
  const count = (cutoff) => all(grow(points, { cutoff, type: 'numeric' })).length;
  expect(count(0.05)).toBeLessThan(count(0) / 5);
  const { sizes, notices } = cluster(toCsv(points), { k: 3, cutoff: 100 });
  expect([sizes.length, notices.map(({ code }) => code)]).toEqual([1, ['fewer-clusters']]);
});

test.each([2, 7, 40])('%i clusters all have rows, and the plot agrees with them', (k) => {
  const { labels, plot } = cluster(toCsv(mixedTable({ rows: 150, gaps: 0.05 }).cells), { k });
  expect(new Set(labels).size).toBe(k);
  expect(plot.concepts.length).toBeLessThanOrEqual(30);
  expect(plot.concepts[0]).toEqual({ parent: -1, size: 150, row: null, traits: [] });
  plot.concepts.slice(1).forEach(({ parent, size, row }, i) => {
    expect(parent).toBeLessThanOrEqual(i);
    expect(size).toBeLessThan(plot.concepts[parent].size);
    if (row !== null)
      expect(labels.filter((label) => label === labels[row]).length).toBeGreaterThanOrEqual(size);
  });
});

test("traits are in the table's own columns and units", () => {
  const rows = Array.from({ length: 50 }, (_, i) =>
    i < 25
      ? [i < 2 ? 'Dream' : 'Biscoe', 5064 + i, `2024-03-${10 + (i % 5)}`]
      : ['Torgersen', 3000 + 2 * i, `2021-06-${10 + (i % 5)}`],
  );
  const columns = [
    { name: 'mass', type: 'numeric' },
    { name: 'seen', type: 'date' },
  ];
  const { plot } = cluster(toCsv(rows, ['island', 'mass', 'seen']), { k: 2 }, { columns });
  expect(
    plot.concepts.filter(({ parent }) => parent === 0).map(({ traits }) => traits.sort()),
  ).toContainEqual(['island = Biscoe (92%)', 'mass ≈ 5,076', 'seen ≈ 2024-03-12']);
});

test('a large table is sorted down the tree of a sample', () => {
  const { points, labels } = blobs({ rows: 12_000 });
  const found = cluster(toCsv(points), { k: 3, restarts: 1 });
  expect(agreement(found.labels, labels).ari).toBeGreaterThan(0.99);
  expect(found.notices.map(({ code }) => code)).toContain('cobweb-sample');
});
