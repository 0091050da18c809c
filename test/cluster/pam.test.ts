import { expect, test } from 'vitest';
import { totalDistance } from '../../src/cluster/partition/medoids';
import { fitPam } from '../../src/cluster/partition/pam';
import { swapUntilSettled } from '../../src/cluster/partition/swap-search';
import { indices } from '../../src/core/arrays';
import { sum } from '../../src/core/statistics';
import { agreement } from '../../src/evaluate/agreement';
import { blobs, mixedTable, overlappingGroups, toCsv } from '../generate';
import { allDistances, open, spaceOf, testCompute, unscaled } from '../helpers';
import reference from '../reference/expected/pam.json';

const compute = testCompute(2);
const alone = testCompute(1);
const cluster = (csv, parameters) => {
  const { stages, recipe } = open(compute, csv, { ...unscaled, clustering: { id: 'pam', parameters } });
  return stages.clusters(recipe).value;
};

test.each(reference.cases)(
  "$distance, k = $k: is as tight as kmedoids' and R's",
  ({ distance, k, kmedoids, r }) => {
    const space = spaceOf(compute, toCsv(reference.points), { ...unscaled, distance: { id: distance } });
    expect(totalDistance(fitPam(space, k, 10, 1, compute))).toBeLessThan(Math.min(kmedoids, r) * (1 + 1e-12));
  },
);

test.each(['euclidean', 'chebyshev', 'gower', 'mnd'])(
  'with %s distance, a naive loop finds no better swap',
  (id) => {
    for (let seed = 1; seed <= 6; seed++) {
      const { cells } = mixedTable({ rows: 30 + seed, gaps: 0.1, seed });
      const space = spaceOf(compute, toCsv([...cells, ...cells.slice(0, 5)]), { distance: { id } });
      const distances = allDistances(compute, space);
      const cost = (rows) => sum(distances.map((line) => Math.min(...rows.map((row) => line[row]))));
      const found = swapUntilSettled(space, indices(seed), compute);
      const rows = [...found.rows];
      expect(sum(distances.map((line, row) => line[rows[found.labels[row]]]))).toBeCloseTo(cost(rows), 9);
      const swapped = rows.flatMap((out) =>
        distances.map((_, row) => cost(rows.map((kept) => (kept === out ? row : kept)))),
      );
      expect(Math.min(...swapped)).toBeCloseTo(totalDistance(found), 9);
    }
  },
);

test('finds the number of groups when not told', () => {
  const { points, labels } = blobs({ rows: 300, columns: 4, groups: 5, gap: 25 });
  expect(agreement(cluster(toCsv(points), {}).labels, labels).ari).toBe(1);
});

test('starts made on a sample still find a distant row, on any number of threads', () => {
  const csv = toCsv([[1e6, 0], ...overlappingGroups(4000, 2, 5)]);
  const [shared, single] = [compute, alone].map((each) => fitPam(spaceOf(each, csv), 6, 2, 1, each));
  expect(shared.rows).toContain(0);
  expect(shared).toEqual(single);
});

test('gives fewer clusters, and says so, when too few rows differ', () => {
  const { labels, notices } = cluster('x\n2\n2\n2\n7\n7', { k: 3 });
  expect([...labels]).toEqual([0, 0, 0, 1, 1]);
  expect(notices.map(({ code }) => code)).toEqual(['fewer-clusters']);
});

test('takes two rows', () => {
  expect([{}, { k: 2 }].map((parameters) => cluster('x\n2\n7', parameters).sizes)).toEqual([[2], [1, 1]]);
});

test('refuses too many rows, and names a method that takes them', () => {
  expect(() => cluster(toCsv(blobs({ rows: 100_001, columns: 1 }).points), { k: 2 })).toThrow(
    /100,000.*CLARA/,
  );
});
