// The tables of the sweep. Only their rows grow, so that growth has one cause.
import { randomIndex, randomNormal, seededRandom } from '../../../src/core/random';
import { type Cell, mixedTable, overlappingGroups, toCsv } from '../../generate';

/** As multiples of the usual number of rows. */
export const SIZES = { small: 0.1, usual: 1, large: 10 };
export type Size = keyof typeof SIZES;

const SEED = 7;
const PAIRS = 20;

export const SHAPES = {
  wide: (rows: number) => overlappingGroups(Math.ceil(rows / 5), 300, 5, SEED),
  narrow: (rows: number) => overlappingGroups(rows, 2, 7, SEED),
  mixed: (rows: number) => mixedTable({ rows, numbers: 7, categories: 6, levels: 12, seed: SEED }).cells,
  duplicates(rows: number) {
    const [originals, random] = [overlappingGroups(200, 6, 4, SEED), seededRandom(SEED)];
    return Array.from({ length: rows }, () => originals[Math.floor(originals.length * random() ** 4)]);
  },
  gaps: (rows: number) => mixedTable({ rows, numbers: 9, categories: 2, gaps: 0.35, seed: SEED }).cells,
  unclustered(rows: number) {
    const random = seededRandom(SEED);
    return Array.from({ length: rows }, () =>
      Array.from({ length: 12 }, () => Number(randomNormal(random).toFixed(4))),
    );
  },
} satisfies Record<string, (rows: number) => Cell[][]>;
export type Shape = keyof typeof SHAPES;

/** A table whose last column, `class`, is known for most rows, and some pairs that agree with it. */
export function makeTable(shape: Shape, rows: number) {
  const cells: Cell[][] = SHAPES[shape](rows);
  const classes = cells.map(([first]) => (Number(first) > Number(cells[0][0]) ? 'high' : 'low'));
  const header = [...cells[0].map((_, i) => `x${i + 1}`), 'class'];
  const random = seededRandom(SEED);
  const pairs = Array.from({ length: PAIRS }, (_, a) => {
    const b = PAIRS + randomIndex(random, cells.length - PAIRS);
    return [a + 1, b + 1, classes[a] === classes[b] ? 'same' : 'different'];
  });
  const labelled = cells.map((row, i) => [...row, i % 5 === 4 ? '' : classes[i]]);
  return { table: toCsv(labelled, header), pairs: toCsv(pairs, ['a', 'b', 'relation']), rows: cells.length };
}
