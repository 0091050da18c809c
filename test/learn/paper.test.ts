import { describe, expect, test } from 'vitest';
import { mean } from '../../src/core/statistics';
import { projectOntoSimplex } from '../../src/learn/margin';
import { componentsOf, learnHybrid } from '../../src/learn/paper/hybrid';
import { blobs, toCsv } from '../generate';
import { allDistances, expectClose, spaceOf, testCompute, unscaled } from '../helpers';
import scipy from '../reference/expected/pgdm.json';
import { taught, truePairs } from './helpers';

const compute = testCompute();

test('the simplex step', () => {
  expectClose(projectOntoSimplex([0.5, 0.2, -0.4, 0.1]), [0.5667, 0.2667, 0, 0.1667], 1e-4);
});

describe('the worked example of the hybrid distance', () => {
  const csv = 'x,y\n0,0\n0.2,0.1\n0.1,0.9\n1,0.2\n0.8,1\n0.9,0.7';
  const marks = [
    [0, 1, true],
    [0, 2, true],
    [3, 4, true],
    [4, 5, true],
    [0, 3, false],
    [2, 4, false],
    [1, 5, false],
  ];
  const pairs = marks.map(([a, b, same]) => ({ a, b, same }));
  const { points } = spaceOf(compute, csv);
  const model = learnHybrid(points, pairs, compute);
  const components = [0.3162, 0.7934, 0.8859, 0.4, 0.9995, 0.2722, 0.3778, 0.5148, 0.6781, 0.8416];

  test('has its ten components and their divisors', () => {
    expect(model.decay).toBeCloseTo(3.07956, 5);
    expectClose(
      model.divisors,
      [0.8339, 2.0698, 2.0696, 1.06, 2.6311, 0.6211, 0.7658, 0.8747, 0.9348, 0.9665],
      1e-4,
    );
    expectClose(componentsOf(points, model, [pairs[3]], compute)[0], components, 1e-4);
  });

  test('learns its weights and threshold from the violators', () => {
    expectClose(model.weights, [0.051, 0, 0, 0.122, 0.082, 0.072, 0.098, 0.147, 0.205, 0.225], 0.005);
    expectClose([model.threshold], [0.857], 0.005);
    expect(Math.abs(model.objective - 1.4123)).toBeLessThan(0.001);
  });

  test('is the weighted sum as a space', () => {
    const lines = marks.map(([a, b, same]) => [a + 1, b + 1, same ? 'same' : 'different']);
    const { stages, recipe } = taught(compute, csv, lines, { ...unscaled, distance: { id: 'hybrid' } });
    const expected = components.reduce(
      (total, each, i) => total + (model.weights[i] * each) / model.divisors[i],
      0,
    );
    expect(allDistances(compute, stages.space(recipe).value.space)[4][5]).toBeCloseTo(expected, 3);
  });
});

test.each(['diagonal', 'full'])("%s PGDM parts the pairs as well as SciPy's optimiser", (form) => {
  const pairs = truePairs(scipy.labels, 30);
  const { stages, recipe } = taught(compute, toCsv(scipy.points), pairs, {
    ...unscaled,
    distance: { id: `pgdm-${form}` },
  });
  const distances = allDistances(compute, stages.space(recipe).value.space);
  const [same, different] = ['same', 'different'].map((kind) =>
    pairs.filter((pair) => pair[2] === kind).map(([a, b]) => distances[a - 1][b - 1]),
  );
  expectClose(
    [mean(different) / Math.sqrt(mean(same.map((distance) => distance ** 2)))],
    [scipy[form]],
    1e-3,
  );
});

test.each(['euclidean', 'hybrid'])('constrained k-means keeps pairs that go against %s distance', (id) => {
  const { points, labels } = blobs({ rows: 90 });
  const [[a, b], [far]] = [0, 1].map((group) => [...labels.keys()].filter((row) => labels[row] === group));
  const pairs = [
    [a + 1, b + 1, 'different'],
    [b + 1, far + 1, 'same'],
  ];
  const { stages, recipe } = taught(compute, toCsv(points), pairs, {
    distance: { id },
    clustering: { id: 'cop-kmeans', parameters: { k: 3 } },
  });
  const found = stages.clusters(recipe).value.labels;
  expect([found[a] === found[b], found[b] === found[far]]).toEqual([false, true]);
});
