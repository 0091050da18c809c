import { expect, test } from 'vitest';
import { sampleRows } from '../../src/analysis/clusters/subject';
import { pairsAmong } from '../../src/core/pairs';
import { randomNormal, seededRandom } from '../../src/core/random';
import { blobs, mixedTable, toCsv } from '../generate';
import { open, testCompute, unscaled } from '../helpers';

const compute = testCompute();

/** Four corners, far apart in x and near in y. The classes go by y, which only the pairs can tell a method. */
function corners(rows, input = {}) {
  const random = seededRandom(1);
  const cells = Array.from({ length: rows }, (_, row) => [
    30 * (row % 2) + randomNormal(random),
    12 * ((row >> 1) % 2) + randomNormal(random),
    randomNormal(random),
    `class ${(row >> 1) % 2}`,
  ]);
  const { session, recipe } = open(compute, toCsv(cells, ['x', 'y', 'z', 'class']), {
    ...unscaled,
    columns: [{ name: 'class', role: 'label' }],
    clustering: { id: 'auto', parameters: { k: 2 } },
    ...input,
  });
  const lines = Array.from({ length: 30 }, (_, i) => {
    const [a, b] = [i, rows - 1 - 2 * i];
    return [a + 1, b + 1, cells[a][3] === cells[b][3] ? 'same' : 'different'];
  });
  const file = Buffer.from(toCsv(lines, ['a', 'b', 'relation']));
  return { session, recipe: { ...recipe, pairs: session.newPairs(recipe, { file }).pairs } };
}

test('compare gives the pairs to the methods that learn from them', () => {
  const { session, recipe } = corners(80, { distance: { id: 'euclidean' } });
  const { results, skipped } = session.compare(recipe);
  const ari = (id) => results.find(({ method }) => method === id)?.agreement?.ari;
  expect([skipped, ari('auto')]).toEqual([[], 1]);
  expect(ari('kmeans')).toBeLessThan(0.1);
});

test.each([
  ['a method', { distance: { id: 'euclidean' } }],
  ['a distance', { clustering: { id: 'kmeans', parameters: { k: 2 } } }],
])('stability keeps the pairs that %s learned from, also in a sample', (_, input) => {
  const { session, recipe } = corners(4000, input);
  const { resampled, withoutColumn } = session.stability(recipe);
  expect(resampled).toBeGreaterThan(0.95);
  expect(withoutColumn.filter(({ ari }) => ari < 0.95).map(({ column }) => column)).toEqual(['y']);
});

test('a sample keeps its size, and holds as many pairs as half of it can', () => {
  const { stages, recipe } = open(compute, toCsv(blobs({ rows: 1000 }).points));
  const pairs = Array.from({ length: 100 }, (_, a) => ({ a, b: 999 - a, same: true }));
  const [large, small] = [400, 40].map((most) =>
    sampleRows({ ...stages.clusteringInput(recipe), pairs }, most),
  );
  expect([new Set(large).size, pairsAmong(pairs, large).length]).toEqual([400, 100]);
  expect([new Set(small).size, pairsAmong(pairs, small).length]).toEqual([40, 10]);
});

test('flagged rows that the clustering leaves out stay out', () => {
  const wild = [900, -900, 1500].map((x) => [x, x]);
  const { session, recipe } = open(compute, toCsv([...wild, ...blobs({ rows: 90 }).points]), {
    ...unscaled,
    clustering: { id: 'kmeans', parameters: { k: 3 }, withoutOutliers: true },
    outliers: { id: 'knn', count: 3 },
  });
  const { rowCount, notices, results, thumbnail } = session.compare(recipe);
  expect([rowCount, notices[0].code]).toEqual([90, 'without-outliers']);
  expect(Math.max(...thumbnail.x) - Math.min(...thumbnail.x)).toBeLessThan(100);
  expect(results.find(({ method }) => method === 'kmeans')?.stability).toBe(1);
  expect(session.stability(recipe).resampled).toBe(1);
  expect(session.sweep(recipe).curves.find(({ id }) => id === 'silhouette')?.bestK).toBe(3);
});

test('adopting a compared method gives the clusters that were shown, and a refusal is passed on', () => {
  const { session, stages, recipe } = open(compute, toCsv(mixedTable({ rows: 90, gaps: 0.1 }).cells));
  for (const { method, thumbnail } of session.compare(recipe).results) {
    const { labels } = stages.clusters({ ...recipe, clustering: { id: method, parameters: {} } }).value;
    expect(thumbnail, method).toEqual(labels.map((label) => label + 1));
  }
  const tooMany = { ...recipe, clustering: { id: 'auto', parameters: { k: 91 } } };
  expect(session.compare(tooMany).skipped).toContainEqual({
    method: 'kmeans',
    reason: expect.stringContaining('91 clusters'),
  });
});
