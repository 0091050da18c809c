import { expect, test } from 'vitest';
import { trainMap } from '../../src/cluster/model/incremental/train-map';
import { matchUnits } from '../../src/cluster/model/incremental/units';
import { largest } from '../../src/core/arrays';
import { seededRandom } from '../../src/core/random';
import { mean, sum } from '../../src/core/statistics';
import { agreement } from '../../src/evaluate/agreement';
import { blobs, mixedTable, toCsv } from '../generate';
import { open, spaceOf, testCompute } from '../helpers';

const compute = testCompute();
const cluster = (rows, parameters = {}) => {
  const { stages, recipe } = open(compute, toCsv(rows), { clustering: { id: 'som', parameters } });
  return stages.clusters(recipe).value;
};

test.each([1, 2, 3])('the map follows a bent sheet and preserves its topology (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const sheet = Array.from({ length: 1000 }, () => [Math.PI * random(), 1.5 * random()]);
  const rows = sheet.map(([angle, depth]) => [Math.cos(angle), Math.sin(angle), depth]);
  const { coordinates } = spaceOf(compute, toCsv(rows));
  const { width, prototypes } = trainMap(coordinates, 100, seed, compute);
  const { units } = matchUnits(coordinates, prototypes, compute);
  const place = (unit) => [unit % width, Math.floor(unit / width)];
  const apart = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));
  const toUnits = rows.map((_, row) =>
    Array.from({ length: prototypes.count }, (_, unit) =>
      apart([...coordinates.values.subarray(4 * row, 4 * row + 4)], prototypes.values.subarray(4 * unit)),
    ),
  );
  const nearest = toUnits.map((distances) =>
    largest(
      distances.map((distance) => -distance),
      2,
    ),
  );
  expect([...units]).toEqual(nearest.map(([first]) => first));
  // The topographic error: rows whose two nearest units don't touch.
  expect(mean(nearest.map(([a, b]) => Number(apart(place(a), place(b)) > 1.5)))).toBeLessThan(0.03);
  // A flat grid would be 0.25 from the rows, on average.
  expect(mean(toUnits.map((distances, row) => distances[units[row]]))).toBeLessThan(0.11);
  // Along the grid, the angle only ever goes one way.
  const angles = Array.from({ length: width }, (_, x) =>
    mean(sheet.filter((_, row) => units[row] % width === x).map(([angle]) => angle)),
  );
  expect(new Set(angles.slice(1).map((angle, x) => Math.sign(angle - angles[x]))).size).toBe(1);
});

test('the plot counts every row, and its gaps are widest between the groups', () => {
  const { labels, plot } = cluster(blobs({ rows: 900 }).points);
  const { width, height, units } = plot;
  expect(units).toHaveLength(width * height);
  expect(units.length).toBeLessThanOrEqual(5 * 30);
  const [used, empty] = [true, false].map((hasRows) => units.filter(({ row }) => (row !== null) === hasRows));
  for (const label of [0, 1, 2]) {
    const own = used.filter(({ row }) => labels[row] === label);
    expect(sum(own.map(({ size }) => size))).toBe(labels.filter((other) => other === label).length);
  }
  expect(mean(empty.map(({ gap }) => gap))).toBeGreaterThan(2 * mean(used.map(({ gap }) => gap)));
});

test('categories alone make a map', () => {
  const { cells, labels } = mixedTable({ numbers: 0, categories: 8 });
  expect(agreement(cluster(cells, { k: 3 }).labels, labels).ari).toBeGreaterThan(0.9);
});

test('too few units give fewer clusters, with a notice', () => {
  const { labels, notices } = cluster(blobs({ groups: 1 }).points, { k: 6, units: 4 });
  expect([new Set(labels).size, notices.map(({ code }) => code)]).toEqual([4, ['fewer-clusters']]);
});

test('a large table trains on a sample', () => {
  const { points, labels } = blobs({ rows: 21_000 });
  const found = cluster(points, { k: 3 });
  expect(agreement(found.labels, labels).ari).toBeGreaterThan(0.99);
  expect(found.plot.units.length).toBeLessThanOrEqual(400);
  expect(found.notices.map(({ code }) => code)).toContain('som-sample');
});
