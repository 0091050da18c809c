import { describe, expect, test } from 'vitest';
import { agnes } from '../../src/cluster/hierarchy/agnes';
import { LINKAGES, linkRows, usesMeans } from '../../src/cluster/hierarchy/linkage';
import type { DendrogramPlot } from '../../src/cluster/plots';
import { seededRandom } from '../../src/core/random';
import { mean, sum } from '../../src/core/statistics';
import { agreement } from '../../src/evaluate/agreement';
import { blobs, mixedTable, overlappingGroups, toCsv } from '../generate';
import { allDistances, expectClose, open, spaceOf, testCompute, unscaled } from '../helpers';
import scipy from '../reference/expected/agnes.json';

const compute = testCompute(2);
const cluster = (csv, parameters, id = 'euclidean') => {
  const { stages, recipe } = open(compute, csv, {
    ...unscaled,
    distance: { id },
    clustering: { id: 'agnes', parameters },
  });
  const fitted = stages.clusters(recipe).value;
  return { ...fitted, plot: fitted.plot as DendrogramPlot };
};

test.each(scipy.cases)(
  "$linkage linkage, $distance: equals SciPy's",
  ({ linkage, distance, ...expected }) => {
    const csv = toCsv(scipy.points);
    const space = spaceOf(compute, csv, { ...unscaled, distance: { id: distance } });
    const { left, right, heights } = linkRows(space, linkage as never, compute);
    expectClose(heights, expected.heights);
    expect(Array.from(left, (node, merge) => [node, right[merge]])).toEqual(expected.children);
    for (const { labels, ...cut } of expected.cuts) {
      expect(agreement(cluster(csv, { linkage, ...cut }, distance).labels, Int32Array.from(labels)).ari).toBe(
        1,
      );
    }
  },
);

/** Each linkage by its definition, from the distances between rows alone. */
function naiveHeight(linkage, distances: number[][], a: number[], b: number[]) {
  const between = (from: number[], to: number[]) => from.flatMap((i) => to.map((j) => distances[i][j]));
  if (linkage === 'single') return Math.min(...between(a, b));
  if (linkage === 'complete') return Math.max(...between(a, b));
  if (linkage === 'average') return mean(between(a, b));
  const square = (from, to) => mean(between(from, to).map((distance) => distance ** 2));
  const gap = Math.max(0, square(a, b) - square(a, a) / 2 - square(b, b) / 2);
  return Math.sqrt(linkage === 'ward' ? (2 * a.length * b.length * gap) / (a.length + b.length) : gap);
}

describe.each(LINKAGES)('%s linkage', (linkage) => {
  test('always merges a cheapest pair, also with ties, copies, categories and far rows', () => {
    for (let seed = 1; seed <= 8; seed++) {
      const random = seededRandom(seed);
      const cells = [
        Array.from({ length: 50 }, () => [Math.floor(6 * random()), Math.floor(6 * random())]),
        mixedTable({ rows: 45, gaps: 0.1, seed }).cells,
        overlappingGroups(60, 9 * seed, 3, seed).map((point, row) =>
          point.map((x) => (row < 2 ? 50 * x : x)),
        ),
        Array.from({ length: 45 }, (_, row) => [Math.sqrt(row + seed)]),
      ][(seed >> 1) % 4];
      const id = usesMeans(linkage) || seed % 2 ? 'euclidean' : 'gower';
      const space = spaceOf(compute, toCsv(cells), { ...unscaled, distance: { id } });
      const distances = allDistances(compute, space);
      const { left, right, heights } = linkRows(space, linkage, compute);
      const live = new Map(distances.map((_, row) => [row, [row]]));
      heights.forEach((height, merge) => {
        const groups = [...live.values()];
        const all = groups.flatMap((a, i) =>
          groups.slice(0, i).map((b) => naiveHeight(linkage, distances, a, b)),
        );
        const [a, b] = [left[merge], right[merge]].map((node) => live.get(node) ?? []);
        expectClose([Math.min(...all), naiveHeight(linkage, distances, a, b)], [height, height]);
        live.delete(left[merge]);
        live.delete(right[merge]);
        live.set(space.rowCount + merge, [...a, ...b]);
      });
    }
  });

  test('cuts 0, 1, 2, 3 into exactly k clusters for each k', () => {
    expect([1, 2, 3, 4].map((k) => cluster('x\n0\n1\n2\n3', { linkage, k }).sizes.length)).toEqual([
      1, 2, 3, 4,
    ]);
  });

  test('gives fewer clusters, and says so, when too few rows differ', () => {
    const { labels, notices } = cluster('x\n2\n2\n2\n7\n7', { linkage, k: 3 });
    expect([...labels]).toEqual([0, 0, 0, 1, 1]);
    expect(notices.map(({ code }) => code)).toEqual(['fewer-clusters']);
  });

  test('joins two rows at a threshold of their very distance', () => {
    expect([4.999, 5].map((threshold) => cluster('x\n2\n7', { linkage, threshold }).sizes)).toEqual([
      [1, 1],
      [2],
    ]);
  });

  test('finds the number of groups when not told', () => {
    const { points, labels } = blobs({ rows: 300, columns: 4, groups: 5, gap: 25 });
    expect(agreement(cluster(toCsv(points), { linkage }).labels, labels).ari).toBe(1);
  });
});

test('an inversion has a cut by k, but none by height', () => {
  const triangle = 'x,y\n0,0\n2,0\n1,1.8';
  expect(cluster(triangle, { linkage: 'centroid', k: 2 }).sizes).toEqual([2, 1]);
  expect(cluster(triangle, { linkage: 'centroid', threshold: 1.9 }).sizes).toEqual([1, 1, 1]);
});

test('plots every row of a small table', () => {
  expect(cluster('x\n10\n0\n14\n1', { linkage: 'single', k: 2 }).plot).toEqual({
    kind: 'dendrogram',
    leaves: [1, 3, 0, 2].map((row) => ({ size: 1, row })),
    merges: [
      { left: 0, right: 1, height: 1 },
      { left: 2, right: 3, height: 4 },
      { left: 4, right: 5, height: 9 },
    ],
    cut: { parameter: 'threshold', replaces: ['k'], height: 6.5 },
  });
});

test("plots the top of a large tree, and the plot's cut gives the same clusters", () => {
  const csv = toCsv(overlappingGroups(1000, 3, 5));
  const { labels, plot } = cluster(csv, { k: 100 });
  expect(sum(plot.leaves.map(({ size }) => size))).toBe(1000);
  for (const { size, row } of plot.leaves)
    expect(labels.filter((label) => label === labels[row]).length).toBe(size);
  expect(cluster(csv, { threshold: plot.cut.height }).labels).toEqual(labels);
});

test('moving the cut keeps the tree', () => {
  const { stages, recipe } = open(compute, 'x\n0\n1\n5\n9', unscaled);
  const { space, prepared } = stages.space(recipe).value;
  const trees = new Set();
  const cached = (key, work) => {
    const { value } = stages.cache.get(key, work);
    trees.add(value);
    return value as never;
  };
  for (const cut of [
    { k: 2, threshold: undefined },
    { k: undefined, threshold: 1 },
  ])
    agnes.run({ space, features: prepared, seed: 1, cached }, { linkage: 'ward', ...cut }, compute);
  expect(trees.size).toBe(1);
});

test('says when means override the chosen distance', () => {
  const codes = (linkage) =>
    cluster('x,y\n0,1\n1,5\n5,2', { linkage }, 'manhattan').notices.map(({ code }) => code);
  expect([codes('ward'), codes('average')]).toEqual([['euclidean-only'], []]);
});

test('refuses two cuts at once, and too many rows to store', () => {
  expect(() => cluster('x\n0\n1\n5', { k: 2, threshold: 1 })).toThrow(/not by both/);
  const csv = toCsv(blobs({ rows: 25_001 }).points);
  expect(() => cluster(csv, { linkage: 'average' })).toThrow(/25,000.*ward linkage or BIRCH/);
});
