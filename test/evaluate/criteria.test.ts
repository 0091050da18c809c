import { describe, expect, test } from 'vitest';
import { detailClusters } from '../../src/analysis/clusters/details';
import { centroidIndices } from '../../src/analysis/clusters/clusters';
import { countKeys, groupByKey } from '../../src/core/arrays';
import { calinskiHarabasz, daviesBouldin, findCentroids } from '../../src/evaluate/centroids';
import { dbcv } from '../../src/evaluate/dbcv';
import { pairwiseCriteria } from '../../src/evaluate/pairwise';
import { sampleGroups } from '../../src/evaluate/samples';
import { scatterCriteria } from '../../src/evaluate/scatter';
import { withIndicators } from '../../src/space/points';
import { blobs, mixedTable, toCsv } from '../generate';
import { expectClose, spaceOf, testCompute } from '../helpers';
import reference from '../reference/expected/criteria.json';

const compute = testCompute();

describe.each(reference.cases)('against scikit-learn, hdbscan and NumPy, case %#', (expected) => {
  const space = spaceOf(compute, toCsv(expected.points));
  const labels = Int32Array.from(expected.labels);
  const fitted = { labels, sizes: [...countKeys(labels, Math.max(...labels) + 1)] };
  const quality = { silhouette: null, ...centroidIndices(space, labels, compute) };
  const { criteria, between } = detailClusters(space, fitted, quality, 1, compute);
  const values = Object.fromEntries(criteria.map(({ id, value }) => [id, value ?? NaN]));

  test.each(Object.entries(expected.criteria))('%s', (id, value) => expectClose([values[id]], [value], 1e-7));

  test.each(Object.entries(expected.between))('%s distance between clusters', (id, table) =>
    expectClose(between[id].flat(), table.flat(), 1e-7),
  );

  test('the gap statistic, within the scatter of its random references', () => {
    expect(Math.abs(values.gap - expected.gap)).toBeLessThan(0.1);
  });
});

function mixed(seed) {
  const { cells, labels } = mixedTable({ rows: 80, gaps: 0.05, seed });
  return { space: spaceOf(compute, toCsv(cells), {}), labels: Int32Array.from(labels) };
}

test.each([1, 2, 3, 4, 5])(
  'the pairwise form of the squared errors equals the direct one, seed %i',
  (seed) => {
    const { space, labels } = mixed(seed);
    const { squaredErrors, sizes } = findCentroids(space.coordinates, labels, compute);
    const clusters = sampleGroups(groupByKey(labels, 3), labels.length, 0);
    expectClose([pairwiseCriteria(space, clusters, sizes, compute).squared], [squaredErrors]);
  },
);

test('categories count as their indicator columns', () => {
  const { space, labels } = mixed(6);
  const [coded, dense] = [space.coordinates, withIndicators(space.coordinates, compute)].map((points) => {
    const centroids = findCentroids(points, labels, compute);
    return [calinskiHarabasz(centroids), daviesBouldin(centroids, compute)];
  });
  expectClose(coded, dense);
});

test('the trace of Sw⁻¹Sb is the same in other units, and with a column repeated', () => {
  const { points, labels } = blobs({ rows: 60, gap: 3 });
  const [plain, changed] = [points, points.map(([x, y]) => [1e6 * x, y / 1e6, x + y])].map(
    (rows) =>
      scatterCriteria(spaceOf(compute, toCsv(rows)).coordinates, groupByKey(labels, 3), compute).traceRatio,
  );
  expectClose([changed], [plain], 1e-6);
});

test('DBCV stays finite in a thousand dimensions', () => {
  const { points, labels } = blobs({ rows: 30, columns: 1000, gap: 100 });
  const score = dbcv(spaceOf(compute, toCsv(points)), Int32Array.from(labels), compute);
  expect(score).toBeGreaterThan(0.4);
  expect(score).toBeLessThan(1);
});
