import { describe, expect, test } from 'vitest';
import { orderClusters } from '../../../src/analysis/matrix/order/cluster-order';
import { branchAt, layFlat } from '../../../src/analysis/matrix/order/leaf-order';
import { optimalFlips } from '../../../src/analysis/matrix/order/optimal-flips';
import { greedyFlips } from '../../../src/analysis/matrix/order/tree-order';
import { matrixRequests, matrixSnapshot } from '../../../src/analysis/matrix/requests';
import { linkRows } from '../../../src/cluster/hierarchy/linkage';
import { indices } from '../../../src/core/arrays';
import { seededRandom, shuffle } from '../../../src/core/random';
import { blobs, toCsv } from '../../generate';
import { allDistances, condensed, expectClose, open, spaceOf, testCompute, unscaled } from '../../helpers';
import scipy from '../../reference/expected/leaf-order.json';

const compute = testCompute();
const threaded = testCompute(2);

function pathLength(points, order) {
  const step = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));
  return [...order].slice(1).reduce((total, row, i) => total + step(points[row], points[order[i]]), 0);
}

/** How high each pair of rows joins. */
function cophenetic({ order, heights }) {
  const places = Array.from(order, (_, row) => order.indexOf(row));
  return condensed(
    places.map((a) => places.map((b) => Math.max(...heights.subarray(Math.min(a, b), Math.max(a, b))))),
  );
}

function arranged(points, clustering) {
  const { session, stages, recipe } = open(compute, toCsv(points), { ...unscaled, clustering });
  const result = matrixRequests(session, () => {}).matrix({ recipe });
  return { ...result, ...matrixSnapshot(session, recipe), labels: stages.clusters(recipe).value.labels };
}

function expectBandsAreBranches({ bands, order, heights, labels }) {
  expect(order.slice().sort()).toEqual(indices(labels.length));
  for (const { cluster, start, end } of bands) {
    expect(order.subarray(start, end).every((row) => labels[row] === cluster - 1)).toBe(true);
    const inside = heights.subarray(start, end - 1);
    const top = inside.indexOf(inside.reduce((a, b) => Math.max(a, b), 0));
    if (end - start > 1) expect(branchAt(heights, start + top)).toEqual({ start, end });
  }
}

test('no way of flipping a tree gives a shorter path, with or without costs at its ends', () => {
  for (let seed = 0; seed < 40; seed++) {
    const { points } = blobs({ rows: 3 + (seed % 8), gap: 2, seed });
    const space = spaceOf(compute, toCsv(points));
    const tree = linkRows(space, seed % 3 ? 'average' : 'single', compute);
    const random = seededRandom(seed);
    const [first, last] = [0, 1].map(() => points.map(() => (seed % 2) * 3 * random()));
    const cost = (flips) => {
      const { order } = layFlat(tree, flips);
      return first[order[0]] + pathLength(points, order) + last[order.at(-1)];
    };
    const all = Array.from({ length: 2 ** tree.left.length }, (_, bits) =>
      cost(tree.left.map((_, merge) => (bits >> merge) & 1)),
    );
    const ours = optimalFlips(tree, allDistances(compute, space).flat(), { first, last }, compute);
    expect(cost(ours)).toBeCloseTo(Math.min(...all), 9);
  }
});

describe("against SciPy's optimal_leaf_ordering", () => {
  const [average, ward] = scipy.cases;
  test.each([
    ['one cluster has the average-linkage tree', { id: 'kmeans', parameters: { k: 1 } }, average],
    ["AGNES's clusters have its own tree", { id: 'agnes', parameters: { k: 3 } }, ward],
  ])('%s, and a path no longer', (_, clustering, expected) => {
    const ours = arranged(scipy.points, clustering);
    expectClose(cophenetic(ours), expected.cophenetic, 1e-4);
    expect(pathLength(scipy.points, ours.order)).toBeLessThanOrEqual(
      pathLength(scipy.points, expected.order) + 1e-4,
    );
  });
});

test('greedy flips shorten the path to near the optimum', () => {
  const { points } = blobs({ rows: 300, gap: 3 });
  const space = spaceOf(compute, toCsv(points));
  const tree = linkRows(space, 'ward', compute);
  const length = (flips) => pathLength(points, layFlat(tree, flips).order);
  const best = length(optimalFlips(tree, allDistances(compute, space).flat(), {}, compute));
  expect(length(greedyFlips(space, tree, compute))).toBeLessThan(1.2 * best);
  expect(length(undefined)).toBeGreaterThan(1.2 * best);
});

test('clusters along a line are placed in its order, whatever their sizes', () => {
  const random = seededRandom(1);
  const points = [30, 8, 50, 12, 20].flatMap((size, place) =>
    Array.from({ length: size }, () => [20 * place + random()]),
  );
  const { order } = arranged(shuffle(random, points), { id: 'kmeans', parameters: { k: 5 } });
  const places = [...new Set(Array.from(order, (row) => Math.floor(points[row][0] / 20)))].join('');
  expect(['01234', '43210']).toContain(places);
});

test.each([
  ['kmeans', { k: 4 }, 3000],
  ['dbscan', { eps: 0.25 }, 1500],
  ['agnes', { k: 6, linkage: 'centroid' }, 1200],
  ['birch', { k: 5 }, 1200],
  ['cure', { k: 3 }, 300],
  ['diana', {}, 100],
])('each cluster of %s is a band and a branch', (id, parameters, rows) => {
  const ours = arranged(blobs({ rows, gap: 5 }).points, { id, parameters });
  expectBandsAreBranches(ours);
  expect(ours.notices.map(({ code }) => code)).toEqual([
    ['kmeans', 'dbscan'].includes(id) ? 'landmark-order' : 'method-tree',
  ]);
});

test("without its outliers, a method's clusters still join as in its plot", () => {
  // Single linkage joins the long group to the one at 14, though the middles of the other two are nearer.
  const long = Array.from({ length: 41 }, (_, i) => [-10 + i / 2 + 0.01]);
  const tight = (at) => Array.from({ length: 10 }, (_, i) => [at + i / 100]);
  const { session, recipe } = open(compute, toCsv([...long, ...tight(14), ...tight(20), [500]]), {
    ...unscaled,
    clustering: { id: 'agnes', parameters: { k: 3, linkage: 'single' }, withoutOutliers: true },
    outliers: { id: 'knn', count: 1 },
  });
  const { order, heights } = matrixSnapshot(session, recipe);
  const joins = (a, b) =>
    Math.max(...heights.subarray(...[a, b].map((row) => order.indexOf(row)).sort((x, y) => x - y)));
  expect(joins(0, 41)).toBeLessThan(joins(41, 51));
  expect(order.at(-1)).toBe(61);
});

describe('through landmarks', () => {
  test.each([5000, 30_000])(
    '%i rows on a line come in nearly its order, on any number of threads',
    (rows) => {
      const random = seededRandom(2);
      const points = Array.from({ length: rows }, () => [random()]);
      const [alone, together] = [compute, threaded].map((each) =>
        orderClusters(spaceOf(each, toCsv(points)), new Int32Array(rows), undefined, each),
      );
      expect(alone.isExact).toBe(false);
      // The shortest path is 1, and one at random a third of the rows.
      expect(pathLength(points, alone.order)).toBeLessThan(1.5);
      expect(together.order.join() === alone.order.join()).toBe(true);
    },
  );

  test('copies of a few rows come to an end, and lie together', () => {
    const points = Array.from({ length: 6000 }, (_, row) => [(row % 3) + 0.5]);
    const { order } = orderClusters(
      spaceOf(compute, toCsv(points)),
      new Int32Array(6000),
      undefined,
      compute,
    );
    expect(pathLength(points, order)).toBe(2);
  });
});
