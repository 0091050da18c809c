import { randomNormal, seededRandom } from '../../src/core/random';

const CENTRES = [
  [10, 10, 50],
  [30, 10, 20],
  [20, 40, 35],
];

/** Three groups of 60 parts, interleaved. `depth` follows `width`, and part 101 is far too heavy. */
export function parts() {
  const random = seededRandom(7);
  const rows = Array.from({ length: 180 }, (_, i) => {
    const [width, height, mass] = CENTRES[i % 3].map((centre) => centre + randomNormal(random));
    const depth = 2 * width + randomNormal(random);
    return [
      `part-${i + 1}`,
      ...[width, height, i === 100 ? mass + 14 : mass, depth].map((value) => value.toFixed(3)),
    ];
  });
  return [['name', 'width', 'height', 'mass', 'depth'], ...rows];
}

/** One round cloud. */
export function cloud() {
  const random = seededRandom(5);
  const rows = Array.from({ length: 400 }, () => [0, 1, 2].map(() => randomNormal(random).toFixed(3)));
  return [['a', 'b', 'c'], ...rows];
}

/** Groups of 50, 40 and 30 along a line. The first two are near each other, and the third is far off. */
export function nearAndFar() {
  const random = seededRandom(11);
  const rows = [
    [50, 0],
    [40, 10],
    [30, 60],
  ].flatMap(([size, centre]) =>
    Array.from({ length: size }, () => [0, 1].map(() => (centre + 2 * random()).toFixed(3))),
  );
  return [['x', 'y'], ...rows];
}

export function csv(rows: string[][], separator = ',') {
  return rows.map((row) => row.join(separator) + '\n').join('');
}

/** Rows around four centres. */
export function manyRows(rowCount: number, columnCount: number) {
  const random = seededRandom(3);
  const columns = Array.from({ length: columnCount }, (_, column) => column);
  const lines = Array.from({ length: rowCount }, (_, row) =>
    columns.map((column) => ((column % 4 === row % 4 ? 30 : 20) + randomNormal(random)).toFixed(4)).join(),
  );
  return [columns.map((column) => `x${column + 1}`).join(), ...lines].join('\n');
}

/** The orders of two shops. Order 41 of the small one has an amount that is usual only in the large one. */
export function orders() {
  const random = seededRandom(13);
  const rows = Array.from({ length: 200 }, (_, i) => [
    i % 2 ? 'large' : 'small',
    ((i % 2 || i === 40 ? 100 : 20) + 2 * randomNormal(random)).toFixed(2),
    (50 + 5 * randomNormal(random)).toFixed(2),
  ]);
  return [['shop', 'amount', 'minutes'], ...rows];
}

/** Small and large pebbles, which three columns tell apart, in two shades, which only one does. */
export function pebbles() {
  const random = seededRandom(17);
  const shades = Array.from({ length: 300 }, () => Number(random() < 0.5));
  const rows = shades.map((shade, i) =>
    [8 * (i % 2), 8 * (i % 2), 8 * (i % 2), 7 * shade, 0].map((centre) =>
      (centre + randomNormal(random)).toFixed(3),
    ),
  );
  return { table: [['length', 'width', 'height', 'shade', 'noise'], ...rows], shades };
}
