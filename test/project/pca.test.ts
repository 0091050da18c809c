import { expect, test } from 'vitest';
import { componentScores, principalComponents } from '../../src/project/pca';
import { allEigenpairs, leadingEigenpairs } from '../../src/space/eigen';
import { overlappingGroups, toCsv } from '../generate';
import { expectClose, open, spaceOf, testCompute, unscaled } from '../helpers';
import sklearn from '../reference/expected/basics.json';

const compute = testCompute();
const flipped = sklearn.points[0].map((_, column) => sklearn.points.map((point) => point[column]));

test.each([
  ['a tall table', sklearn.points, sklearn.pca],
  ['a wide table', flipped, sklearn.widePca],
])("components of %s equal scikit-learn's", (_, rows, { shares, scores }) => {
  const { points } = spaceOf(compute, toCsv(rows));
  const components = principalComponents(points, shares.length, compute);
  expectClose(components.varianceShares, shares);
  expectClose(componentScores(points, components, 2, compute).values, scores.flat(), 1e-8);
});

test.each([
  ['subspace iteration', 230],
  ["Jacobi's method", 101],
])('%s agrees with a full decomposition', (_, size) => {
  const rows = overlappingGroups(size, 40, 6);
  const products = Float64Array.from(
    rows.flatMap((a) => rows.map((b) => a.reduce((sum, x, i) => sum + x * b[i], 0))),
  );
  const [few, all] = [leadingEigenpairs(products, size, 3, compute), allEigenpairs(products, size)];
  expectClose(few.values, all.values.slice(0, 3), 1e-7);
  few.vectors.forEach((vector, i) => expectClose(vector.map(Math.abs), all.vectors[i].map(Math.abs), 1e-4));
});

test('keeps the fewest components that hold the share of variance', () => {
  const [first, second] = sklearn.pca.shares;
  const kept = (varianceShare) => {
    const { session, recipe } = open(compute, toCsv(sklearn.points), {
      preparation: { ...unscaled.preparation, varianceShare },
    });
    return session.space(recipe).columnCount;
  };
  expect([kept(first + second - 0.001), kept(first + second + 0.001)]).toEqual([2, 3]);
});
