// Tables whose only outliers are local: ordinary in the table as a whole, wrong among their like.
import { type Random, randomIndex, randomNormal, seededRandom } from '../../../src/core/random';

/** The first `PLANTED` rows are the outliers. */
export interface PlantedTable {
  points: number[][];
  /** The column that was altered in each of them, if it was a single one. */
  alteredColumns: number[];
}

export const PLANTED = 30;
const ROWS = 1000;
const DEVIATIONS = 6;

const list = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, i) => make(i));
const normals = (random: Random, length: number, size = 1) => list(length, () => size * randomNormal(random));

/** Each gives a maker of rows without noise, in units of the noise's deviation. */
const SHAPES = {
  blobs(random: Random, columns: number) {
    const centers = list(4, () => normals(random, columns, 4));
    return () => centers[randomIndex(random, centers.length)];
  },
  factors(random: Random, columns: number) {
    const loadings = list(columns, () => normals(random, 3, 3));
    return () => {
      const factors = normals(random, 3);
      return loadings.map((line) => line.reduce((total, loading, i) => total + loading * factors[i], 0));
    };
  },
  curve(random: Random, columns: number) {
    const waves = list(columns, () => ({ turns: 0.5 + 1.5 * random(), phase: random() }));
    return () => {
      const along = random();
      return waves.map(({ turns, phase }) => 10 * Math.sin(2 * Math.PI * (turns * along + phase)));
    };
  },
};

export function plantedSets(seeds: number): { name: string; tables: PlantedTable[] }[] {
  let seed = 0;
  const set = (name: string, make: (random: Random) => PlantedTable) => ({
    name,
    tables: list(seeds, () => make(seededRandom(++seed))),
  });
  return [
    ...Object.entries(SHAPES).flatMap(([shape, maker]) =>
      [10, 40].flatMap((columns) =>
        (['moved', 'swapped'] as const).map((fault) =>
          set(`${shape}, ${columns} columns, ${fault}`, (random) =>
            withWrongCells(random, maker(random, columns), fault),
          ),
        ),
      ),
    ),
    ...[2, 10].map((columns) =>
      set(`unequal density, ${columns} columns`, (random) => unequalClusters(random, columns)),
    ),
  ];
}

/** A swapped cell takes another row's value, at least as far off as a moved one. */
function withWrongCells(random: Random, makeRow: () => number[], fault: 'moved' | 'swapped'): PlantedTable {
  const clean = list(ROWS, () => makeRow().map((value) => value + randomNormal(random)));
  const points = clean.map((point) => [...point]);
  const alteredColumns = list(PLANTED, (row) => {
    for (;;) {
      const column = randomIndex(random, clean[row].length);
      const own = clean[row][column];
      points[row] = clean[row].with(
        column,
        fault === 'moved'
          ? own + (random() < 0.5 ? -DEVIATIONS : DEVIATIONS)
          : clean[randomIndex(random, ROWS)][column],
      );
      if (fault === 'moved' || Math.abs(points[row][column] - own) >= DEVIATIONS) return column;
    }
  });
  return { points, alteredColumns };
}

/** Each outlier lies three to five of its own cluster's deviations beyond that cluster's usual radius. */
function unequalClusters(random: Random, columns: number): PlantedTable {
  const clusters = [0.2, 1, 3].map((spread, i) => ({
    spread,
    center: normals(random, columns, 5).map((value, column) => value + (column === i - 1 ? 40 : 0)),
  }));
  const points = list(ROWS, (row) => {
    const { center, spread } = clusters[row % clusters.length];
    const offset = normals(random, columns, spread);
    const radius = spread * (Math.sqrt(columns) + 3 + 2 * random());
    const stretch = row < PLANTED ? radius / Math.hypot(...offset) : 1;
    return center.map((value, column) => value + stretch * offset[column]);
  });
  return { points, alteredColumns: [] };
}
