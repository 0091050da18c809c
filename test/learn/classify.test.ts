import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { overlappingGroups, toCsv } from '../generate';
import { open, testCompute, unscaled } from '../helpers';
import { twoWays } from './helpers';

const compute = testCompute();
const withClasses = (rows, classOf, input = {}) =>
  open(
    compute,
    toCsv(
      rows.map((row, i) => [...row, classOf(i)]),
      [...rows[0].map((_, i) => `x${i}`), 'class'],
    ),
    input,
  );

test('the three nearest labelled rows vote, and a tie goes to the nearest', () => {
  const points = overlappingGroups(400, 5, 3);
  const classes = points.map((_, row) => (row % 2 ? '' : ['ash', 'elm', 'oak'][row % 3]));
  const naive = points.map((point, row) => {
    const gap = (other) => Math.hypot(...point.map((value, i) => value - points[other][i]));
    const voters = [...points.keys()].filter((other) => classes[other]).sort((a, b) => gap(a) - gap(b));
    const [first, second, third] = voters.map((other) => classes[other]);
    return classes[row] ? null : second === third ? second : first;
  });
  const { session, recipe } = withClasses(points, (row) => classes[row], {
    ...unscaled,
    distance: { id: 'euclidean' },
  });
  expect(session.predictedLabels(recipe)).toEqual(naive);
});

test('by default the distance is learned from the labels', () => {
  const { rows, shades } = twoWays();
  const { session, recipe } = withClasses(rows, (row) => (row < 40 ? ['pale', 'dark'][shades[row]] : ''));
  const right = session
    .predictedLabels(recipe)
    .filter((label, row) => label === ['pale', 'dark'][shades[row]]);
  expect(right.length).toBeGreaterThan(255);
  expect(session.classification(recipe)).toMatchObject({ distance: 'learned', total: 260 });
});

test('cross-validation does not flatter random labels', () => {
  const random = seededRandom(3);
  const { session, recipe } = withClasses(overlappingGroups(120, 35, 1), () =>
    random() < 0.5 ? 'heads' : 'tails',
  );
  expect(session.classification(recipe).crossValidation.f1).toBeLessThan(0.62);
});

test('a table without a label column is refused', () => {
  const { session, recipe } = open(compute, toCsv(twoWays().rows));
  expect(() => session.classification(recipe)).toThrow(/no label column/);
});
