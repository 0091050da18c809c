import { expect, test } from 'vitest';
import { findAttractors } from '../../src/cluster/density/denclue/attractors';
import { findPasses } from '../../src/cluster/density/denclue/passes';
import { randomNormal, seededRandom } from '../../src/core/random';
import { agreement } from '../../src/evaluate/agreement';
import { blobs, toCsv } from '../generate';
import { expectClose, spaceOf, testCompute } from '../helpers';
import reference from '../reference/expected/denclue.json';
import { clusterWith, plainGroups, recovery } from './density-helpers';

const compute = testCompute();
const cluster = (rows, parameters = {}) => clusterWith(compute, 'denclue', toCsv(rows), parameters);
const fieldOf = (rows, bandwidth) => ({
  space: spaceOf(compute, toCsv(rows)),
  weights: compute.floats([...rows.map(() => 1), 0]),
  bandwidth,
});

test("densities are scikit-learn's, and attractors are the maxima that SciPy finds", () => {
  const { densities, heights } = findAttractors(fieldOf(reference.points, reference.bandwidth), compute);
  expectClose(densities, reference.densities, 1e-6);
  expectClose(
    heights.sort((a, b) => b - a),
    reference.heights,
    1e-3,
  );
});

test('the pass between two rows is the density halfway', () => {
  const field = fieldOf([[0.5], [4.5]], 1);
  const passes = findPasses(field, findAttractors(field, compute), compute);
  expectClose(
    passes.map(({ height }) => height),
    [2 * Math.exp(-2)],
  );
});

test('the threshold joins peaks, then parts them, then leaves the lower as noise', () => {
  // The peaks are about 20 and 10 high, and the pass about 3.8.
  const rows = [...Array(20).fill([0.5]), ...Array(10).fill([4.5])];
  const sizes = [0.15, 0.25, 0.6].map((threshold) => cluster(rows, { bandwidth: 1, threshold }).sizes);
  expect(sizes).toEqual([[30], [20, 10], [20]]);
});

test('follows two rings, and leaves stray rows as noise', () => {
  const random = seededRandom(1);
  const rings = Array.from({ length: 900 }, (_, row) => Number(row % 3 > 0));
  const rows = rings.map((ring, row) =>
    [Math.cos(row), Math.sin(row)].map((value) => (4 + 4 * ring) * value + 0.25 * randomNormal(random)),
  );
  const { labels } = cluster([...rows, [0, 0], [15, 15], [-14, 12]]);
  expect(agreement(labels.slice(0, 900), rings).ari).toBe(1);
  expect([...labels.slice(900)]).toEqual([-1, -1, -1]);
});

test.each(plainGroups)('finds three plain groups in $rows × $columns untouched', (shape) => {
  const { clusters, ari } = recovery(compute, 'denclue', shape);
  expect(clusters).toBe(3);
  expect(ari).toBeGreaterThan(0.95);
});

test.each([1, 2, 8])('one cloud in %i columns is one cluster', (columns) => {
  expect(cluster(blobs({ rows: 500, columns, groups: 1 }).points).sizes).toHaveLength(1);
});

test('says when it samples and reduces, and far rows outside the sample are still noise', () => {
  const { points, labels } = blobs({ rows: 12_000, columns: 5 });
  const strays = Array.from({ length: 8 }, (_, i) => [-15 - 9 * i, 0, 0, 0, 0]);
  const found = cluster([...strays, ...points], { bandwidth: 1, threshold: 0.1 });
  expect(found.notices.map(({ code }) => code)).toEqual(['density-components', 'density-sample']);
  expect([...found.labels.slice(0, 8)]).toEqual(Array(8).fill(-1));
  expect(
    agreement(
      found.labels.slice(8).map((label) => label + 1),
      labels,
    ).ari,
  ).toBeGreaterThan(0.99);
});

test('the values that it reports give the same clusters again', () => {
  const found = cluster(reference.points);
  expect(cluster(reference.points, found.parameters).labels).toEqual(found.labels);
});

test('with no bandwidth, only copies are together', () => {
  expect(
    cluster([[1.5], [1.5], [1.6], [4]], { bandwidth: 0, threshold: 0, minClusterSize: 1 }).sizes,
  ).toEqual([2, 1, 1]);
});

test('widens the bandwidth for a sparse shell round a dense core', () => {
  const random = seededRandom(1);
  const shell = Array.from({ length: 800 }, (_, row) => row % 2);
  const rows = shell.map((isShell) => {
    const point = [0, 1, 2].map(() => randomNormal(random));
    return point.map((value) => (isShell ? (20 * value) / Math.hypot(...point) : value));
  });
  const { labels, sizes } = cluster(rows);
  expect(sizes).toHaveLength(2);
  expect(
    agreement(
      labels.map((label) => label + 1),
      shell,
    ).ari,
  ).toBeGreaterThan(0.95);
});
