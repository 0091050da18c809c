import { describe, expect, test } from 'vitest';
import { fitClara } from '../../src/cluster/partition/clara';
import { fitClarans } from '../../src/cluster/partition/clarans';
import { totalDistance } from '../../src/cluster/partition/medoids';
import { sum } from '../../src/core/statistics';
import { blobs, mixedTable, toCsv } from '../generate';
import { allDistances, spaceOf, testCompute, unscaled } from '../helpers';
import pam from '../reference/expected/pam.json';
import reference from '../reference/expected/partition.json';
import { clusterWith } from './density-helpers';

const compute = testCompute();
const spaceWith = (points, id) => spaceOf(compute, toCsv(points), { ...unscaled, distance: { id } });

describe('CLARA', () => {
  test.each(reference.clara)(
    "$distance, k = $k: is as tight as R's with 50 samples",
    ({ distance, k, cost }) => {
      const found = fitClara(spaceWith(reference.points, distance), k, { samples: 5 }, 1, compute);
      expect(found.cost).toBeLessThan(1.005 * cost);
    },
  );

  test.each(['euclidean', 'gower', 'mnd'])('with %s distance, every row joins its nearest medoid', (id) => {
    const space = spaceWith(mixedTable({ rows: 120, gaps: 0.1 }).cells, id);
    const { rows, labels, cost } = fitClara(space, 5, { samples: 3, sampleSize: 20 }, 1, compute);
    const toMedoids = allDistances(compute, space).map((line) => Array.from(rows, (row) => line[row]));
    expect(toMedoids.map((line) => line.indexOf(Math.min(...line)))).toEqual([...labels]);
    expect(cost).toBeCloseTo(sum(toMedoids.map((line) => Math.min(...line))), 9);
  });

  test('says when it has sampled', () => {
    const codes = (rows) =>
      clusterWith(compute, 'clara', toCsv(blobs({ rows }).points), { k: 3 }).notices.map(({ code }) => code);
    expect([codes(40), codes(400)]).toEqual([[], ['medoid-sample']]);
  });
});

describe('CLARANS', () => {
  test.each(pam.cases)("$distance, k = $k: comes within 2% of R's PAM", ({ distance, k, r }) => {
    const found = fitClarans(spaceWith(pam.points, distance), k, { restarts: 2 }, 1, compute);
    expect(totalDistance(found)).toBeLessThan(1.02 * r);
  });

  test('more tries give tighter clusters', () => {
    const space = spaceWith(reference.points, 'euclidean');
    const cost = (maxNeighbors) =>
      totalDistance(fitClarans(space, 6, { restarts: 1, maxNeighbors }, 1, compute));
    expect(cost(500)).toBeLessThan(cost(1));
  });
});

test.each(['clara', 'clarans'])('%s finds the few rows that differ from a heap of copies', (id) => {
  const rows = [...Array(5000).fill([1.5, 2.5]), [7.5, 1.5], [3.5, 9.5]];
  expect(clusterWith(compute, id, toCsv(rows), { k: 3 }).sizes).toEqual([5000, 1, 1]);
});

test.each([
  ['clara', { samples: 1000, sampleSize: 20_000 }, /k-means/],
  ['clarans', { restarts: 1000 }, /not 20,000. Use CLARA/],
])('%s refuses what would take too long', (id, parameters, message) => {
  expect(() => clusterWith(compute, id, toCsv(blobs({ rows: 20_000 }).points), parameters)).toThrow(message);
});
