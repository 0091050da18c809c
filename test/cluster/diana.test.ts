import { expect, test, vi } from 'vitest';
import { cutTree } from '../../src/cluster/hierarchy/cut';
import { divideRows } from '../../src/cluster/hierarchy/divide';
import { blobs, toCsv } from '../generate';
import { expectClose, spaceOf, testCompute, unscaled } from '../helpers';
import cases from '../reference/expected/diana.json';
import { match, treeMethod } from './tree-helpers';

const compute = testCompute();
const diana = treeMethod(compute, 'diana');
const byFirstRow = (labels) => Array.from(labels, (label) => labels.indexOf(label));

test.each(cases)(
  "$title: heights and every cut equal R's",
  ({ points, distance, heights, cuts, threshold, labels }) => {
    const tree = divideRows(
      spaceOf(compute, toCsv(points), { ...unscaled, distance: { id: distance } }),
      compute,
    );
    expectClose(tree.heights, heights);
    cuts.forEach((cut, i) =>
      expect(byFirstRow(cutTree(tree, i + 1)), `k = ${i + 1}`).toEqual(byFirstRow(cut)),
    );
    expect(match(diana(points, { threshold }, distance).labels, labels)).toBe(1);
  },
);

test.each([
  [
    'rows that peel off one by one',
    (row) => Array.from({ length: 200 }, (_, i) => (i === row ? 1.02 ** row : 0)),
  ],
  ['heaps of copies', (row) => [0.1 * (row % 3), 0.7]],
])('measures each pair only a few times on %s', (_, point) => {
  const space = spaceOf(compute, toCsv(Array.from({ length: 200 }, (_, row) => point(row))));
  const measure = vi.spyOn(compute.kernels, 'distanceBlock');
  divideRows(space, compute);
  const measured = measure.mock.calls.reduce((total, call) => total + Number(call[6]), 0);
  measure.mockRestore();
  expect(measured).toBeGreaterThan(200);
  expect(measured).toBeLessThan(3 * 200 ** 2);
});

test('refuses a large table, and names BIRCH', () => {
  expect(() => diana(blobs({ rows: 70_000, columns: 1 }).points)).toThrow(/70,000. Use BIRCH/);
});
