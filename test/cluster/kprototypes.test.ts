import { expect, test } from 'vitest';
import { mean, standardDeviation, sum } from '../../src/core/statistics';
import { agreement } from '../../src/evaluate/agreement';
import { blobs, mixedTable, toCsv } from '../generate';
import { open, testCompute } from '../helpers';
import reference from '../reference/expected/partition.json';
import { clusterWith } from './density-helpers';

const compute = testCompute();
const categories = reference.codes.map((row) => row.map((code) => `level ${code}`));
const mixed = reference.numbers.map((row, i) => [...row, ...categories[i]]);

/** Huang's distance from each row to each cluster's prototype, by the definition. */
function prototypeDistances(rows, labels, gamma) {
  const prototypes = Array.from({ length: Math.max(...labels) + 1 }, (_, cluster) =>
    rows[0].map((first, column) => {
      const cells = rows.filter((_, row) => labels[row] === cluster).map((row) => row[column]);
      const count = (level) => cells.filter((cell) => cell === level).length;
      return typeof first === 'number'
        ? mean(cells)
        : [...new Set(cells)].sort((a, b) => count(b) - count(a))[0];
    }),
  );
  const term = (a, b) => (typeof a === 'number' ? (a - b) ** 2 : gamma * Number(a !== b));
  return rows.map((row) =>
    prototypes.map((prototype) => sum(row.map((cell, i) => term(cell, prototype[i])))),
  );
}

function costOf(rows, parameters) {
  const { labels } = clusterWith(compute, 'kprototypes', toCsv(rows), parameters);
  return sum(prototypeDistances(rows, labels, parameters.gamma ?? 1).map((line, row) => line[labels[row]]));
}

test.each(reference.prototypes)(
  "k = $k, gamma = $gamma: the cost is within 1% of kmodes'",
  ({ cost, ...parameters }) => {
    expect(Math.abs(costOf(mixed, parameters) / cost - 1)).toBeLessThan(0.01);
  },
);

test.each(reference.modes)(
  "on categories alone, k = $k: the cost is at most 2% above kmodes'",
  ({ k, cost }) => {
    expect(costOf(categories, { k }) / cost).toBeLessThan(1.02);
  },
);

test('every row is nearest to its own prototype, with a mode for a column of two levels', () => {
  for (let seed = 1; seed <= 5; seed++) {
    const { cells } = mixedTable({ rows: 150, levels: 2, seed });
    const { labels } = clusterWith(compute, 'kprototypes', toCsv(cells), { k: 2, gamma: 12 });
    const distances = prototypeDistances(cells, labels, 12);
    expect(distances.map((line) => line.indexOf(Math.min(...line)))).toEqual([...labels]);
  }
});

test("gamma is twice the numbers' mean variance, and has no part without both kinds of column", () => {
  const chosen = (rows) => clusterWith(compute, 'kprototypes', toCsv(rows), { k: 2 }).parameters;
  const variances = [0, 1, 2].map((i) => standardDeviation(reference.numbers.map((row) => row[i])) ** 2);
  expect(Number(chosen(mixed).gamma) / mean(variances)).toBeCloseTo(2, 1);
  expect([chosen(categories), chosen(reference.numbers)]).toEqual(Array(2).fill({ k: 2, restarts: 10 }));
});

test("a category's weight counts", () => {
  const { points, labels } = blobs({ rows: 200, groups: 2 });
  const sides = points.map((_, row) => row % 2);
  const found = (weight) => {
    const { stages, recipe } = open(
      compute,
      toCsv(points.map((point, row) => [...point, 'ab'[sides[row]]])),
      {
        columns: [{ name: 'x3', weight }],
        clustering: { id: 'kprototypes', parameters: { k: 2 } },
      },
    );
    return stages.clusters(recipe).value.labels;
  };
  expect([agreement(found(0.2), labels).ari, agreement(found(5), sides).ari]).toEqual([1, 1]);
});
