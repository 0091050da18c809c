import { describe, expect, test } from 'vitest';
import { buildHierarchy, relevantCells } from '../../../src/cluster/grid/cell-hierarchy';
import { quantize } from '../../../src/cluster/grid/quantize';
import { connectedRegions } from '../../../src/cluster/grid/regions';
import { areaDensity } from '../../../src/cluster/grid/sting';
import { smoothBand } from '../../../src/cluster/grid/wavecluster';
import { randomNormal, seededRandom } from '../../../src/core/random';
import { blobs } from '../../generate';
import { expectClose } from '../../helpers';
import { cluster, compute, match } from './helpers';

/** A disc within two rings, and a quarter of the rows strewn over them. */
function nestedShapes(rows) {
  const random = seededRandom(1);
  const labels = Array.from({ length: rows }, () => [-1, -1, 0, 1, 1, 2, 2, 2][Math.floor(8 * random())]);
  const points = labels.map((label) => {
    if (label < 0) return [24 * random() - 12, 24 * random() - 12];
    const radius = label === 0 ? 1.5 * Math.sqrt(random()) : 5 * label + random() - 0.5;
    const angle = 2 * Math.PI * random();
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  return { points, labels };
}

describe.each(['sting', 'wavecluster'])('%s', (id) => {
  test('recovers nested shapes in noise', () => {
    const { points, labels } = nestedShapes(6000);
    const found = cluster(id, points);
    const onShapes = (_, row) => labels[row] >= 0;
    expect(found.sizes).toHaveLength(3);
    expect(match(found.labels.filter(onShapes), labels.filter(onShapes))).toBeGreaterThan(0.95);
    // Of the 1,500 strewn rows, many fall on a shape or next to one.
    expect(found.labels.filter((label, row) => label < 0 && labels[row] < 0).length).toBeGreaterThan(375);
  });

  test('finds one group in an even spread, and among ratings', () => {
    const random = seededRandom(2);
    const even = Array.from({ length: 3000 }, () => [random(), random()]);
    const rated = even.map(([x, y]) => [Math.floor(12 * x), y]);
    const line = even.map(([x]) => [x]);
    expect([even, line, rated].map((rows) => cluster(id, rows).sizes.length)).toEqual([1, 1, 1]);
  });

  test('says when it works on principal components', () => {
    const random = seededRandom(3);
    const { points, labels } = blobs({ rows: 600 });
    const wide = points.map((point) =>
      Array.from({ length: 12 }, (_, i) => point[i % 2] + randomNormal(random)),
    );
    const found = cluster(id, wide);
    expect(match(found.labels, labels)).toBeGreaterThan(0.95);
    expect([found.codes, cluster(id, points).codes]).toEqual([['grid-components'], []]);
  });

  test('gives the same labels from the values that it chose', () => {
    const { points } = nestedShapes(1500);
    const { labels, parameters } = cluster(id, points);
    expect(Object.keys(parameters)).toEqual(expect.arrayContaining(['cells', 'density']));
    expect(cluster(id, points, parameters).labels).toEqual(labels);
  });

  test('refuses too fine a grid, and explains too high a density', () => {
    const { points } = blobs({ columns: 3, groups: 4 });
    expect(() => cluster(id, points, { cells: 1000 })).toThrow(/Lower cells/);
    expect(cluster(id, points, { density: 1000 }).codes).toEqual(['all-noise']);
  });
});

test("STING's query finds what a scan finds, with work that doesn't grow with the rows", () => {
  const [few, many] = [10_000, 200_000].map((rowCount) => {
    const { points } = nestedShapes(rowCount);
    const axis = (i) => ({
      values: Float64Array.from(points, (point) => point[i]),
      low: -12,
      high: 12,
      step: 0,
    });
    const density = areaDensity(quantize({ rowCount, axes: [axis(0), axis(1)], copies: 1, notices: [] }, 63));
    const threshold = rowCount / 1000;
    const { cells, visited } = relevantCells(buildHierarchy(density), threshold);
    const scanned = [...density.values.keys()].filter((cell) => density.values[cell] >= threshold);
    expect(scanned.length).toBeGreaterThan(50);
    expect(cells.sort((a, b) => a - b)).toEqual(scanned);
    return visited;
  });
  expect(many).toBeLessThan(1.1 * few);
  expect(many).toBeLessThan(63 ** 2 / 4);
});

test('the smooth sub-band is a plain convolution with every second value kept', () => {
  const random = seededRandom(4);
  const values = Float64Array.from({ length: 7 * 6 * 5 }, () => Math.floor(9 * random()));
  const tap = (offset) => [-1 / 4, 1 / 2, 3 / 2, 1 / 2, -1 / 4][offset + 2] ?? 0;
  const expected = Array.from({ length: 4 * 3 * 3 }, (_, at) =>
    values.reduce(
      (total, value, cell) =>
        total +
        value *
          tap((cell % 7) - 2 * (at % 4)) *
          tap((Math.floor(cell / 7) % 6) - 2 * (Math.floor(at / 4) % 3)) *
          tap(Math.floor(cell / 42) - 2 * Math.floor(at / 12)),
      0,
    ),
  );
  expectClose(smoothBand({ shape: [7, 6, 5], values }, 'cdf22', 1).values, expected);
  const line = { shape: [5, 1, 1], values: Float64Array.of(1, 2, 3, 4, 5) };
  expect([...smoothBand(line, 'haar', 2).values]).toEqual([10, 5]);
});

test('cells join at corners, but not round the edge', () => {
  expect([...connectedRegions([4, 2, 1], [1, 3, 4], compute)]).toEqual([-1, 0, -1, 1, 0, -1, -1, -1]);
});
