import fc from 'fast-check';
import type { Compute } from '../../src/compute/compute';
import { agreement } from '../../src/evaluate/agreement';
import { blobs, mixedTable, toCsv } from '../generate';
import { open, unscaled } from '../helpers';

/** Runs a method on unscaled columns. */
export function clusterWith(
  compute: Compute,
  id: string,
  csv: string,
  parameters = {},
  distance = 'euclidean',
) {
  const { stages, recipe } = open(compute, csv, {
    ...unscaled,
    distance: { id: distance },
    clustering: { id, parameters },
  });
  return stages.clusters(recipe).value;
}

/** Numbers clusters by their first rows, so that equal partitions are equal arrays. */
export function renumbered(labels: ArrayLike<number>) {
  const order = [...new Set(Array.from(labels))].filter((label) => label >= 0);
  return Array.from(labels, (label) => order.indexOf(label));
}

/** Mixed tables, some rounded until they are full of ties and copies. */
export const tables = fc
  .record({
    rows: fc.integer({ min: 30, max: 450 }),
    numbers: fc.integer({ min: 2, max: 7 }),
    categories: fc.integer({ min: 0, max: 2 }),
    seed: fc.nat(),
    coarse: fc.boolean(),
  })
  .map(({ coarse, ...shape }) =>
    toCsv(
      mixedTable(shape).cells.map((row) =>
        row.map((cell) => (coarse && typeof cell === 'number' ? Math.round(cell) + 0.5 : cell)),
      ),
    ),
  );

export const plainGroups = [
  { rows: 60, columns: 2 },
  { rows: 150, columns: 4 },
  { rows: 300, columns: 2 },
  { rows: 600, columns: 10 },
  { rows: 5000, columns: 3 },
];

/** How a method does on generated groups, with its noise counted as one more cluster. */
export function recovery(compute: Compute, id: string, shape) {
  const { points, labels } = blobs(shape);
  const found = clusterWith(compute, id, toCsv(points));
  const withNoise = found.labels.map((label) => label + 1);
  return { clusters: found.sizes.length, ari: agreement(withNoise, labels).ari };
}
