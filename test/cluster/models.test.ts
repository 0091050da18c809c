import { expect, test } from 'vitest';
import { smoothVectors } from '../../src/cluster/graph/smooth-vectors';
import { gaussians, gmm } from '../../src/cluster/model/gmm';
import { likeliestMixture } from '../../src/cluster/model/mixture-search';
import { agreement } from '../../src/evaluate/agreement';
import { blobs, mixedTable, toCsv } from '../generate';
import { expectClose, open, spaceOf, testCompute, unscaled } from '../helpers';
import sklearn from '../reference/expected/models.json';

const compute = testCompute();
const cluster = (csv, id, parameters = {}, input = {}) => {
  const { stages, recipe } = open(compute, csv, { ...input, clustering: { id, parameters } });
  return stages.clusters(recipe).value;
};

test.each(sklearn.mixtures)(
  "a $covariance mixture is as likely as scikit-learn's",
  ({ covariance, logLikelihood, bic }) => {
    const { points } = spaceOf(compute, toCsv(sklearn.points));
    const ours = likeliestMixture({ points, kind: gaussians(covariance), seed: 1 }, 4, 5, compute);
    expect(ours.logLikelihood).toBeGreaterThan(logLikelihood - 1e-4);
    expect(ours.logLikelihood).toBeLessThan(logLikelihood + 0.02);
    expect(ours.bic + 600 * ours.logLikelihood).toBeCloseTo(bic + 600 * logLikelihood, 6);
  },
);

test('a mixture does not spend components on yes/no columns or ratings', () => {
  const { cells, labels } = mixedTable({ rows: 600, categories: 1 });
  const noisy = cells.map((row, i) => [...row, (i * 7) % 11 < 5 ? 'yes' : 'no', 1 + (((i * i) % 7) % 5)]);
  expect(agreement(cluster(toCsv(noisy), 'gmm', { k: 3 }).labels, labels).ari).toBeGreaterThan(0.97);
});

test('spectral clustering parts two moons as scikit-learn does', () => {
  const { labels } = cluster(toCsv(sklearn.moons), 'spectral', { k: 2 }, unscaled);
  expect(agreement(labels, sklearn.spectral).ari).toBeGreaterThan(0.98);
});

test("a ring's eigenvalues are cosines", () => {
  const size = 600;
  const from = Int32Array.from({ length: size }, (_, i) => i);
  const ring = { size, from, to: from.map((i) => (i + 1) % size), weights: new Float64Array(size).fill(1) };
  const exact = [0, 1, 1, 2, 2].map((waves) => Math.cos((2 * Math.PI * waves) / size));
  expectClose(smoothVectors(ring, 5, compute).values.slice(0, 5), exact, 1e-6);
});

test('a mixture objects to correlations among too many columns, unless they are yes/no', () => {
  const { points } = blobs({ rows: 30, columns: 101 });
  const objection = (rows, covariance) =>
    gmm.objection(spaceOf(compute, toCsv(rows)), { covariance }, compute);
  expect(objection(points, 'tied')).toMatch(/up to 100 numeric columns, not 101/);
  expect(objection(points, undefined)).toBeUndefined();
  expect(
    objection(
      points.map(([first, ...rest]) => [Math.sign(first), ...rest]),
      'full',
    ),
  ).toBeUndefined();
});
