// Seeded tables for tests and benchmarks.
import { randomNormal, seededRandom, shuffle } from '../src/core/random';

export type Cell = number | string;

export function toCsv(rows: Cell[][], header = rows[0].map((_, i) => `x${i + 1}`)) {
  return [header, ...rows].map((row) => row.join(',')).join('\n') + '\n';
}

/** Round groups of equal size and unit spread, `gap` apart along different axes. */
export function blobs({ rows = 300, columns = 2, groups = 3, gap = 12, seed = 1 } = {}) {
  const random = seededRandom(seed);
  const labels = Array.from({ length: rows }, () => Math.floor(random() * groups));
  const center = (group: number, column: number) =>
    group > 0 && (group - 1) % columns === column ? gap * Math.ceil(group / columns) : 0;
  const points = labels.map((group) =>
    Array.from({ length: columns }, (_, i) => center(group, i) + randomNormal(random)),
  );
  return { points, labels };
}

/** Overlapping, heavy-tailed groups of unequal size and spread: harder than blobs, and more like real data. */
export function overlappingGroups(rows: number, columns: number, groups: number, seed = 1) {
  const random = seededRandom(seed);
  const shapes = Array.from({ length: groups }, () =>
    Array.from({ length: columns }, () => ({ center: 2 * randomNormal(random), spread: 0.5 + random() })),
  );
  return Array.from({ length: rows }, () => {
    const shape = shapes[Math.floor(groups * random() ** 1.5)];
    // Student's t with six degrees of freedom.
    const tail = Math.sqrt(3 / -Math.log((1 - random()) * (1 - random()) * (1 - random())));
    return shape.map(({ center, spread }) =>
      Number((center + tail * spread * randomNormal(random)).toFixed(4)),
    );
  });
}

/** Numbers and categories that both carry three groups, with a share of the cells left empty. */
export function mixedTable({ rows = 300, numbers = 3, categories = 3, levels = 4, gaps = 0, seed = 1 } = {}) {
  const random = seededRandom(seed);
  const { points, labels } = blobs({ rows, columns: numbers, gap: 6, seed });
  const level = (group: number) => `level ${random() < 0.8 ? group % levels : Math.floor(random() * levels)}`;
  const cells: Cell[][] = points.map((point, row) =>
    [
      ...point.map((value) => Number(value.toFixed(3))),
      ...Array.from({ length: categories }, () => level(labels[row])),
    ].map((cell, column) => (column > 0 && random() < gaps ? '' : cell)),
  );
  return { cells, labels };
}

export const CUSTOMER_COLUMNS = [
  'customer_id',
  'joined',
  'city',
  'newsletter',
  'revenue',
  'orders',
  'age',
  'channel',
];

/** Four planted segments, among an id, a date, a 40-level category and a yes/no column that have nothing to do with them. */
export function customers({ rows = 1500, seed = 1 } = {}) {
  const random = seededRandom(seed);
  const segments = [
    { revenue: 60, orders: 2, age: 26, channel: 'web' },
    { revenue: 400, orders: 14, age: 33, channel: 'app' },
    { revenue: 500, orders: 3, age: 58, channel: 'shop' },
    { revenue: 9000, orders: 22, age: 48, channel: 'phone' },
  ];
  const pick = (count: number) => Math.floor(random() * count);
  const labels = Array.from({ length: rows }, () => Math.floor(4 * random() ** 1.4));
  const cells: Cell[][] = labels.map((label, row) => [
    `C${100_000 + row}`,
    new Date(Date.UTC(2020, 0, 1 + pick(1500))).toISOString().slice(0, 10),
    `town ${pick(40)}`,
    pick(2) ? 'yes' : 'no',
    Number((segments[label].revenue * Math.exp(0.6 * randomNormal(random))).toFixed(2)),
    Math.ceil(segments[label].orders * Math.exp(0.25 * randomNormal(random))),
    Math.round(segments[label].age + 4 * randomNormal(random)),
    segments[random() < 0.7 ? label : pick(4)].channel,
  ]);
  return { cells, labels };
}

/** Each column in an order of its own, which keeps its values and destroys every pattern. */
export function shuffleColumns(cells: Cell[][], seed = 1) {
  const random = seededRandom(seed);
  const columns = cells[0].map((_, column) =>
    shuffle(
      random,
      cells.map((row) => row[column]),
    ),
  );
  return cells.map((_, row) => columns.map((column) => column[row]));
}
