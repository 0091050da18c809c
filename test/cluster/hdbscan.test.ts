import { expect, test } from 'vitest';
import { toCsv } from '../generate';
import { testCompute } from '../helpers';
import sklearn from '../reference/expected/density.json';
import { clusterWith, plainGroups, recovery, renumbered } from './density-helpers';

const compute = testCompute(2);

test.each(sklearn.hdbscan)(
  "equals scikit-learn's by $metric distance, with clusters of $minClusterSize and neighbourhoods of $minPoints",
  ({ metric, labels, tied, ...parameters }) => {
    const found = clusterWith(compute, 'hdbscan', toCsv(sklearn.points), parameters, metric);
    const untied = (all) => renumbered(all.filter((_, row) => !tied.some((each) => each === row)));
    expect(untied(found.labels)).toEqual(untied(labels));
  },
);

test.each(plainGroups)('finds three plain groups in $rows × $columns untouched', (shape) => {
  expect(recovery(compute, 'hdbscan', shape).ari).toBe(1);
});

test('heaps of copies are clusters', () => {
  const csv = toCsv(Array.from({ length: 3000 }, (_, row) => [(row % 3) ** 2 + 0.5]));
  expect(clusterWith(compute, 'hdbscan', csv).sizes).toEqual([1000, 1000, 1000]);
});
