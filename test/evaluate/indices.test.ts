import { expect, test } from 'vitest';
import { matrixRequests } from '../../src/analysis/matrix/requests';
import { indices } from '../../src/core/arrays';
import { randomIndex, seededRandom } from '../../src/core/random';
import { agreement } from '../../src/evaluate/agreement';
import { silhouettes } from '../../src/evaluate/silhouette';
import { subspace } from '../../src/space/space';
import { precomputed } from '../../src/space/stored';
import { overlappingGroups, toCsv } from '../generate';
import { expectClose, open, spaceOf, testCompute } from '../helpers';
import sklearn from '../reference/expected/basics.json';

const compute = testCompute();

test("silhouettes equal scikit-learn's", () => {
  const space = spaceOf(compute, toCsv(sklearn.points));
  expectClose(silhouettes(space, Int32Array.from(sklearn.labels), compute), sklearn.silhouettes);
});

test('a row alone in its cluster has silhouette 0, and noise has none', () => {
  const scores = silhouettes(spaceOf(compute, 'x\n0\n2\n10\n4'), Int32Array.of(0, 0, 1, -1), compute);
  expect([...scores]).toEqual([0.8, 0.75, 0, NaN]);
});

test.each([
  [701, 2],
  [333, 7],
  [150, 90],
])('silhouettes of %i rows in %i clusters equal a naive loop, measured or stored', (rows, count) => {
  const points = overlappingGroups(rows, 3, 4);
  const random = seededRandom(rows);
  const labels = Int32Array.from(points, () => randomIndex(random, count + 1) - 1);
  const expected = points.map((point, row) => {
    const [sums, sizes] = [Array(count).fill(0), Array(count).fill(0)];
    points.forEach((other, i) => {
      if (i === row || labels[i] < 0) return;
      sums[labels[i]] += Math.hypot(...point.map((value, slot) => value - other[slot]));
      sizes[labels[i]]++;
    });
    const own = sums[labels[row]] / sizes[labels[row]];
    const other = Math.min(
      ...sums.flatMap((sum, c) => (c === labels[row] || !sizes[c] ? [] : sum / sizes[c])),
    );
    return (other - own) / Math.max(other, own) || 0;
  });
  const clustered = (scores) => [...scores].filter((_, row) => labels[row] >= 0);
  const space = spaceOf(compute, toCsv(points));
  expectClose(clustered(silhouettes(space, labels, compute)), clustered(expected));
  const backwards = subspace(precomputed(space, compute), indices(rows).reverse(), compute);
  expectClose(
    clustered(silhouettes(backwards, labels.toReversed(), compute).reverse()),
    clustered(expected),
    1e-6,
  );
});

test.each(Object.entries(sklearn.agreement))("%s equals scikit-learn's", (index, expected) => {
  expect(agreement(sklearn.labels, sklearn.classes)[index]).toBeCloseTo(expected, 12);
});

test('one cluster matches one class, and says nothing about two', () => {
  expect(agreement([0, 0, 0], [4, 4, 4])).toMatchObject({ ari: 1, nmi: 1, purity: 1 });
  expect(agreement([0, 0, 0, 0], [0, 0, 1, 1])).toMatchObject({ ari: 0, nmi: 0, purity: 0.5 });
});

function columnMatrix(csv, measure) {
  const { session, recipe } = open(compute, csv);
  const { columns, values } = matrixRequests(session, () => {}).columnMatrix({ recipe, measure });
  return (a, b) => values[columns.indexOf(a) * columns.length + columns.indexOf(b)];
}

test("correlations equal pandas', each on the rows that have both columns", () => {
  const cells = sklearn.points.map((point) => [...point]);
  for (const [row, column] of sklearn.gaps) cells[row][column] = '';
  const between = columnMatrix(toCsv(cells), 'correlation');
  const ours = sklearn.correlation.flatMap((line, i) =>
    line.map((_, j) => between(`x${i + 1}`, `x${j + 1}`)),
  );
  expectClose(ours, sklearn.correlation.flat(), 1e-6);
});

test('mutual information between two categories', () => {
  // H(a) = 1, H(b) = 1.5613 and H(a, b) = 1.8113 bits.
  expect(columnMatrix('a,b\np,x\np,x\np,x\np,y\nq,y\nq,z\nq,z\nq,z', 'nmi')('a', 'b')).toBeCloseTo(0.5856, 4);
});
