import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distances } from '../../src/analysis/catalog';
import { fitDbscan } from '../../src/cluster/density/dbscan';
import { buildDistinctTree } from '../../src/space/neighbors/distinct-tree';
import { blobs, overlappingGroups, toCsv } from '../generate';
import { allDistances, spaceOf, testCompute, unscaled } from '../helpers';
import sklearn from '../reference/expected/density.json';
import { clusterWith, plainGroups, recovery, tables } from './density-helpers';

const compute = testCompute(2);

function scanInOrder(matrix: number[][], eps: number, minPoints: number) {
  const around = matrix.map((line) => [...line.keys()].filter((other) => line[other] <= eps));
  const labels = matrix.map(() => -1);
  let count = 0;
  around.forEach((near, seed) => {
    if (labels[seed] >= 0 || near.length < minPoints) return;
    const reached = new Set([seed]);
    for (const row of reached) {
      labels[row] = count;
      if (around[row].length >= minPoints)
        around[row].forEach((other) => labels[other] < 0 && reached.add(other));
    }
    count++;
  });
  return labels;
}

test.each(sklearn.dbscan)("equals scikit-learn's by $metric distance at $eps", (theirs) => {
  const space = spaceOf(compute, toCsv(sklearn.points), { ...unscaled, distance: { id: theirs.metric } });
  const { labels, isCore } = fitDbscan(
    buildDistinctTree(space, compute),
    theirs.eps,
    theirs.minPoints,
    compute,
  );
  expect([...labels]).toEqual(theirs.labels);
  expect([...labels.keys()].filter(isCore)).toEqual(theirs.cores);
});

test.each(distances)('by $id distance, equals a scan of every pair', ({ id }) => {
  const property = fc.property(
    tables,
    fc.integer({ min: 1, max: 12 }),
    fc.integer({ min: 0, max: 29 }),
    (csv, minPoints, rank) => {
      const space = spaceOf(compute, csv, { distance: { id } });
      const matrix = allDistances(compute, space);
      // A distance that occurs, so that rows lie at the very edge.
      const eps = Float64Array.from(matrix[0]).sort()[rank];
      const { labels } = fitDbscan(buildDistinctTree(space, compute), eps, minPoints, compute);
      expect([...labels]).toEqual(scanInOrder(matrix, eps, minPoints));
    },
  );
  fc.assert(property, { seed: 1, numRuns: id === 'euclidean' ? 25 : 4 });
});

test.each(plainGroups)('finds three plain groups in $rows × $columns untouched', (shape) => {
  const { clusters, ari } = recovery(compute, 'dbscan', shape);
  expect(clusters).toBe(3);
  expect(ari).toBeGreaterThan(0.95);
});

test('whole numbers heaped on each other still make groups', () => {
  const { points } = blobs({ rows: 3000, columns: 1, gap: 20 });
  expect(clusterWith(compute, 'dbscan', toCsv(points.map(([x]) => [Math.round(2 * x)]))).sizes.length).toBe(
    3,
  );
});

test("plots each row's distance to its neighbour, and the cut", () => {
  expect(clusterWith(compute, 'dbscan', 'x\n0.5\n1.5\n1.5\n4.5\n9.5', { eps: 3, minPoints: 3 }).plot).toEqual(
    {
      kind: 'k-distance',
      rank: 3,
      heights: [1, 1, 1, 3, 8],
      cut: { parameter: 'eps', replaces: [], height: 3 },
    },
  );
});

test.each(['dbscan', 'hdbscan', 'optics'])('%s says why when there are fewer rows than minPoints', (id) => {
  const { labels, notices } = clusterWith(compute, id, 'x\n0.5\n1.5\n7', { minPoints: 1e9 });
  expect([...labels]).toEqual([-1, -1, -1]);
  expect(notices.map(({ code }) => code)).toEqual(['all-noise']);
});

test.each(['dbscan', 'hdbscan', 'optics'])('%s refuses what would take too long', (id) => {
  const csv = toCsv(overlappingGroups(30_000, 2, 3));
  expect(() => clusterWith(compute, id, csv, { minPoints: 20_000 })).toThrow(/Lower minPoints, or use Auto/);
});
