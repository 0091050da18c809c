import { expect, test } from 'vitest';
import { blobs, toCsv } from '../generate';
import { expectClose, open, testCompute, unscaled } from '../helpers';
import pyod from '../reference/expected/knn.json';

const compute = testCompute();

test.each([
  ['euclidean', {}],
  ['manhattan', { neighbors: 12 }],
])("equals PyOD's with %s distance, copies included", (id, parameters) => {
  const input = { ...unscaled, distance: { id }, outliers: { id: 'knn', parameters } };
  const { stages, recipe } = open(compute, toCsv(pyod.points), input);
  expectClose(stages.scores(recipe).value.scores, pyod[id]);
});

test.each(['knn', 'lof', 'leawcd', 'spod'])('%s flags a gross outlier, and few clean rows', (id) => {
  for (const columns of [1, 2, 5, 20]) {
    const { points } = blobs({ rows: 1500, columns, groups: 1, seed: columns });
    const outliers = () => {
      const { stages, recipe } = open(compute, toCsv(points), { outliers: { id } });
      const { scores, threshold } = stages.scores(recipe).value;
      return points.map((_, row) => row).filter((row) => scores[row] > threshold);
    };
    expect(outliers().length).toBeLessThan(0.005 * points.length);
    points[9][0] = 30;
    expect(outliers()).toContain(9);
  }
});

test.each(['knn', 'lof', 'leawcd', 'spod'])('%s refuses what would take too long', (id) => {
  const csv = toCsv(blobs({ rows: 150_000 }).points);
  const { stages, recipe } = open(compute, csv, { outliers: { id, parameters: { neighbors: 1000 } } });
  expect(() => stages.scores(recipe)).toThrow(
    expect.objectContaining({ code: 'too-large', message: expect.stringContaining('Auto') }),
  );
});
