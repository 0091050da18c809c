import { expect, test } from 'vitest';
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
