// Seeded mixed tables whose three groups overlap, for telling methods apart.
import { randomNormal, seededRandom } from '../src/core/random';
import type { Cell } from './generate';

const COLUMNS = 4;
const LEVELS = 4;

/**
 * Groups of 50%, 30% and 20% in four numbers and four categories. `shift` is how far a group's mean stands out in
 * a number, and `loyalty` how often a row takes its group's level; at 0 that kind of column carries nothing.
 * `clutter` adds so many log-normal and random categorical columns.
 */
export function overlappingClasses({ rows = 500, shift = 1.5, loyalty = 0.4, clutter = 0, seed = 1 } = {}) {
  const random = seededRandom(seed);
  const anyLevel = () => Math.floor(random() * LEVELS);
  const columns = (count: number, cell: (column: number) => Cell) =>
    Array.from({ length: count }, (_, column) => cell(column));
  const labels = Array.from({ length: rows }, random).map((draw) => Number(draw > 0.5) + Number(draw > 0.8));
  const cells = labels.map((group) => [
    ...columns(COLUMNS, (column) => shift * Number(column % 3 === group) + randomNormal(random)),
    ...columns(COLUMNS, (column) => `level ${random() < loyalty ? (group + column) % LEVELS : anyLevel()}`),
    ...columns(clutter, () => Math.exp(randomNormal(random))),
    ...columns(clutter, () => `level ${anyLevel()}`),
  ]);
  return { cells, labels };
}
