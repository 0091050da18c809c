import { expect, test } from 'vitest';
import { fitKMeans } from '../../src/cluster/partition/kmeans';
import { agreement } from '../../src/evaluate/agreement';
import { pointAt, withIndicators } from '../../src/space/points';
import { blobs, mixedTable, toCsv } from '../generate';
import { open, spaceOf, testCompute, unscaled } from '../helpers';
import sklearn from '../reference/expected/basics.json';

const compute = testCompute(2);
const cluster = (csv, parameters) => {
  const { stages, recipe } = open(compute, csv, { ...unscaled, clustering: { id: 'kmeans', parameters } });
  return stages.clusters(recipe).value;
};

test.each(Object.entries(sklearn.sumOfSquares))("with k = %s, is as tight as scikit-learn's", (k, theirs) => {
  const { points } = spaceOf(compute, toCsv(sklearn.points));
  expect(fitKMeans(points, Number(k), 10, 1, compute).cost).toBeLessThan(theirs * 1.01);
});

test('on category codes, ends where it would on indicator columns', () => {
  const { points } = spaceOf(compute, toCsv(mixedTable({ gaps: 0.1 }).cells), {});
  const [coded, dense] = [points, withIndicators(points, compute)].map((each) =>
    fitKMeans(each, 5, 3, 1, compute),
  );
  expect(coded.labels).toEqual(dense.labels);
  expect(coded.cost).toBeCloseTo(dense.cost, 6);
});

test('skipping rows by their bounds leaves each with its nearest mean', () => {
  const { points } = spaceOf(compute, toCsv(blobs({ rows: 2000, columns: 3, gap: 2 }).points));
  const { labels, means } = fitKMeans(points, 7, 1, 1, compute);
  const nearest = labels.map((_, row) => {
    const gaps = Array.from({ length: 7 }, (_, c) =>
      Math.hypot(...pointAt(points, row).map((x, i) => x - means.values[c * means.width + i])),
    );
    return gaps.indexOf(Math.min(...gaps));
  });
  expect(labels).toEqual(nearest);
});

test.each([2, 5, 13])('finds %i groups when not told', (groups) => {
  const { points, labels } = blobs({ rows: 600, columns: 13, groups, gap: 25 });
  const found = cluster(toCsv(points), {});
  expect(found.parameters.k).toBe(groups);
  expect(agreement(found.labels, labels).ari).toBe(1);
});

test('starts made on a sample still find a tiny, distant group', () => {
  const points = blobs({ rows: 60_000, groups: 2 }).points.map((point, row) =>
    row < 3 ? [point[0] + 5000, 0] : point,
  );
  const { labels } = fitKMeans(spaceOf(compute, toCsv(points)).points, 3, 3, 1, compute);
  expect(labels.filter((label) => label === labels[0]).length).toBe(3);
});

test('gives fewer clusters, and says so, when too few rows differ', () => {
  const { labels, notices } = cluster('x\n2\n2\n2\n7\n7', { k: 3 });
  expect([...labels]).toEqual([0, 0, 0, 1, 1]);
  expect(notices.map(({ code }) => code)).toEqual(['fewer-clusters']);
});
