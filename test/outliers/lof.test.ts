import { expect, test } from 'vitest';
import { refuseSlowSearch } from '../../src/outliers/neighbors/limit';
import { allocatePoints } from '../../src/space/points';
import { euclideanSpace } from '../../src/space/space';
import { toCsv } from '../generate';
import { expectClose, open, testCompute, unscaled } from '../helpers';
import sklearn from '../reference/expected/basics.json';

const compute = testCompute();
const factors = (csv, neighbors, id = 'euclidean') => {
  const { stages, recipe } = open(compute, csv, {
    ...unscaled,
    distance: { id },
    outliers: { id: 'lof', parameters: { neighbors } },
  });
  return [...stages.scores(recipe).value.scores];
};

test.each([
  ['euclidean', 20],
  ['manhattan', 5],
])("equals scikit-learn's with %s distance", (id, neighbors) => {
  expectClose(factors(toCsv(sklearn.points), neighbors, id), sklearn.lof[id], 1e-8);
});

test('a heap of copies makes no outlier of the row beside it', () => {
  const scores = factors(['x', 5, 5, 5, 5, 5, 5, 5.1, 5.2, 5.3, 5.4, 5.5, 40].join('\n'), 3);
  expect(scores.at(-1)).toBeGreaterThan(100);
  expect(scores.slice(0, -1).filter((score) => !(score < 2))).toEqual([]);
});

test.each([
  [50_000, 16, true],
  [20_000, 128, true],
  [300_000, 3, true],
  [1_000_000, 3, true],
  [2_600_000, 3, true],
  [300_000, 16, false],
])('%i rows of %i columns are within the limit on time: %s', (rowCount, columns, isTaken) => {
  const check = () =>
    compute.scratch(() => {
      const points = allocatePoints(rowCount, Array(columns).fill('x'), [], compute);
      for (let row = 0; row < rowCount; row++) points.values[row * points.stride] = row;
      refuseSlowSearch('LOF', euclideanSpace(points, compute), 20, compute);
    });
  if (isTaken) expect(check).not.toThrow();
  else expect(check).toThrow(/takes up to 199,\d00 rows/);
});
