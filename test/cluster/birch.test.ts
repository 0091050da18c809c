import { expect, test, vi } from 'vitest';
import { birch as method } from '../../src/cluster/hierarchy/birch';
import { condenseRows, nearestMeans } from '../../src/cluster/hierarchy/condense';
import { settingsFor } from '../../src/core/parameters';
import { sum } from '../../src/core/statistics';
import { pointAt } from '../../src/space/points';
import { blobs, overlappingGroups, toCsv } from '../generate';
import { expectClose, spaceOf, testCompute } from '../helpers';
import sklearn from '../reference/expected/birch.json';
import { match, treeMethod } from './tree-helpers';

const compute = testCompute();
const birch = treeMethod(compute, 'birch');

test.each(sklearn.cases)(
  "radius $radius, branching $branching: subclusters equal scikit-learn's",
  ({ radius, branching, ...expected }) => {
    const { points } = spaceOf(compute, toCsv(sklearn.points));
    const { means } = condenseRows(points, { radius, branching, subclusters: 400 }, compute);
    const found = Array.from({ length: means.rowCount }, (_, i) => [...pointAt(means, i)]);
    const inOrder = (list: number[][]) => list.toSorted((a, b) => a[0] - b[0]).flat();
    expectClose(inOrder(found), inOrder(expected.means));
    expect(match(nearestMeans(points, means, compute), expected.labels)).toBe(1);
  },
);

test("is Ward's linkage while every different row fits", () => {
  const rows = overlappingGroups(200, 3, 4);
  rows.push(...rows.slice(0, 50));
  const [found, ward] = [birch(rows, { k: 6, branching: 4 }), treeMethod(compute, 'agnes')(rows, { k: 6 })];
  expect([found.labels, found.codes]).toEqual([ward.labels, []]);
  expectClose(
    ...([found, ward].map(({ plot }) => plot.merges.map(({ height }) => height)) as [never, never]),
  );
});

test.each([0, 1e9])(
  'rebuilds to fit its room and keeps the groups, in sorted rows %d from the origin',
  (offset) => {
    const { points, labels } = blobs({ rows: 3000, columns: 4, groups: 5 });
    const order = labels.map((_, row) => row).sort((a, b) => points[a][0] - points[b][0]);
    const rows = order.map((row) => points[row].map((x) => x + offset));
    const found = birch(rows, { k: 5, subclusters: 60, branching: 5 });
    expect(
      match(
        found.labels,
        order.map((row) => labels[row]),
      ),
    ).toBe(1);
    expect(found.codes).toEqual(['summarized']);
    expect(sum(found.plot.leaves.map(({ size }) => size))).toBe(3000);
    const subclusters = birch(rows, { threshold: 0, subclusters: 60, branching: 5 }).sizes.length;
    expect(subclusters).toBeGreaterThan(20);
    expect(subclusters).toBeLessThanOrEqual(60);
  },
);

test('the threshold is the height of the cut, and leaves the subclusters as they are', () => {
  const rows = overlappingGroups(800, 3, 5);
  const byCount = birch(rows, { k: 7, subclusters: 100 });
  const byHeight = birch(rows, { threshold: byCount.plot.cut.height, subclusters: 100 });
  expect([byHeight.labels, byHeight.parameters.radius]).toEqual([byCount.labels, byCount.parameters.radius]);
});

test('gives fewer clusters, and says so, rather than part a subcluster', () => {
  const { sizes, codes } = birch([[0], [1], [2], [20], [21]], { k: 4, radius: 2 });
  expect([sizes, codes]).toEqual([
    [3, 2],
    ['fewer-clusters', 'summarized'],
  ]);
  expect(birch([[0], [1], [2]], { radius: 9 }).sizes).toEqual([3]);
});

test('splits evenly when all rows are equally far apart', () => {
  const rows = Array.from({ length: 200 }, (_, row) =>
    Array.from({ length: 200 }, (_, i) => Number(i === row)),
  );
  const { points } = spaceOf(compute, toCsv(rows));
  const measure = vi.spyOn(compute.kernels, 'reducedDistances');
  const { means } = condenseRows(points, { radius: 0, branching: 20, subclusters: 200 }, compute);
  const calls = measure.mock.calls.length;
  measure.mockRestore();
  expect(means.rowCount).toBe(200);
  expect(calls).toBeLessThan(8 * 200);
});

test('takes millions of rows, unless there are also very many subclusters', () => {
  const space = { ...spaceOf(compute, toCsv(blobs({ columns: 16 }).points)), rowCount: 5_000_000 };
  const objection = (values) => method.objection?.(space, settingsFor(method, values), compute);
  expect(objection({})).toBeUndefined();
  expect(objection({ subclusters: 50_000 })).toMatch(/Use k-means/);
});
