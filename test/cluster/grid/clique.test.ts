import { expect, test } from 'vitest';
import { shortestCut } from '../../../src/cluster/grid/clique/prune';
import { aprioriCandidates } from '../../../src/cluster/grid/clique/search';
import { randomNormal, seededRandom } from '../../../src/core/random';
import { blobs } from '../../generate';
import { testCompute } from '../../helpers';
import { cluster, match } from './helpers';

/** Values from 1,000 to 2,000. A group's rows lie between 1,320 and 1,480 in its columns. */
function planted(rows, width, groups) {
  const random = seededRandom(1);
  const memberships = Array.from({ length: rows }, () => groups.map(({ share }) => random() < share));
  const points = memberships.map((isIn) =>
    Array.from({ length: width }, (_, column) =>
      groups.some(({ columns }, i) => isIn[i] && columns.includes(column))
        ? 1320 + 160 * random()
        : 1000 + 1000 * random(),
    ),
  );
  return { points, labels: memberships.map((isIn) => isIn.indexOf(true)) };
}

const columnsOf = ({ plot }) => plot.clusters.map(({ ranges }) => ranges.map(({ column }) => column));

test('finds a cluster planted in 3 of 20 columns, and describes it in their units', () => {
  const { points, labels } = planted(2000, 20, [{ share: 0.25, columns: [2, 9, 16] }]);
  const found = cluster('clique', points);
  expect(match(found.labels, labels)).toBeGreaterThan(0.95);
  expect(columnsOf(found)).toEqual([['x3', 'x10', 'x17']]);
  const [{ row, size, ranges }] = found.plot.clusters;
  expect([found.labels[row], size]).toEqual([0, found.sizes[0]]);
  for (const { range, span } of ranges) {
    expect(range).toMatch(/^13[0-2]\d to 14[7-9]\d$/);
    expect(span.map((share) => share.toFixed(1))).toEqual(['0.3', '0.5']);
  }
});

test('finds it among bell-shaped columns, whose middles are denser still', () => {
  const random = seededRandom(2);
  const { points, labels } = planted(2000, 3, [{ share: 0.3, columns: [0, 1, 2] }]);
  const found = cluster(
    'clique',
    points.map((point) => [...point, ...Array.from({ length: 17 }, () => randomNormal(random))]),
  );
  expect(columnsOf(found)).toEqual([['x1', 'x2', 'x3']]);
  expect(match(found.labels, labels)).toBeGreaterThan(0.9);
});

test('gives a row in two clusters to the one that stands out more', () => {
  const { points, labels } = planted(3000, 12, [
    { share: 0.35, columns: [0, 1, 2] },
    { share: 0.25, columns: [5, 6, 7] },
  ]);
  const found = cluster('clique', points);
  expect(columnsOf(found)).toEqual([
    ['x1', 'x2', 'x3'],
    ['x6', 'x7', 'x8'],
  ]);
  expect(match(found.labels, labels)).toBeGreaterThan(0.9);
  expect(found.codes).toEqual(['overlapping-clusters']);
});

test.each([3, 16, 20])('parts groups that no one subspace parts, in %i columns', (columns) => {
  const { points, labels } = blobs({ rows: 240, columns, groups: 4 });
  const found = cluster('clique', points);
  expect([found.sizes.length, found.plot.clusters.length]).toEqual([4, 4]);
  expect(match(found.labels, labels)).toBeGreaterThan(0.9);
});

test('describes a category by its level', () => {
  const random = seededRandom(3);
  const { points, labels } = planted(1000, 2, [{ share: 0.3, columns: [0, 1] }]);
  const rows = points.map((point, row) => [
    ...point,
    labels[row] === 0 ? 'red' : ['red', 'green', 'blue'][Math.floor(3 * random())],
  ]);
  expect(cluster('clique', rows).plot.clusters[0].ranges[2]).toMatchObject({ column: 'x3', range: 'red' });
});

test('places every row in the units of a sample', () => {
  const { points, labels } = planted(25_000, 4, [{ share: 0.3, columns: [0, 1, 3] }]);
  const found = cluster('clique', points);
  expect(match(found.labels, labels)).toBeGreaterThan(0.95);
  expect(found.codes).toEqual(['clique-sample']);
});

test('finds nothing in noise, and bounds its search where every subspace is dense', () => {
  expect(cluster('clique', planted(1000, 20, []).points).codes).toEqual(['all-noise']);
  const labels = Array.from({ length: 200 }, (_, row) => row % 2);
  const random = seededRandom(4);
  const found = cluster(
    'clique',
    labels.map((label) => Array.from({ length: 30 }, () => 20 * label + random())),
  );
  expect([match(found.labels, labels), found.codes]).toEqual([1, ['search-bounded']]);
});

test('a candidate needs every one of its projections', () => {
  const kept = [
    [0, 1],
    [0, 2],
    [1, 2],
    [0, 3],
    [2, 4],
  ].map((columns) => ({ columns }));
  expect(aprioriCandidates(kept)).toEqual([{ parent: kept[0], additions: [2] }]);
});

test('the shortest description parts the high values from the low', () => {
  expect(shortestCut(Float64Array.of(905, 900, 880, 12, 10, 9, 9, 0), testCompute())).toBe(3);
  expect(shortestCut(Float64Array.of(50, 50, 50), testCompute())).toBe(3);
});
