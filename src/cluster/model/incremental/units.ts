// Rows against the units of a map, which are held as k-means holds its means.
import type { Compute } from '../../../compute/compute';
import type { Floats, Ints } from '../../../compute/kernels';
import { defineTask } from '../../../compute/task';
import { countKeys } from '../../../core/arrays';
import { firstLevels, type Points } from '../../../space/points';
import { rowsPerBlock } from '../../../space/space';
import { allocateCenters, emptyMeans, type Means, moveCenters } from '../../partition/centers';

/** Each row's nearest unit, and how far it is. */
export interface Matches {
  units: Int32Array;
  distances: Float64Array;
}

export function matchUnits(points: Points, prototypes: Means, compute: Compute): Matches {
  return compute.scratch(() => {
    const { rowCount } = points;
    const { count, width } = prototypes;
    const centers = allocateCenters(points, count, compute);
    moveCenters(centers, prototypes);
    const [units, bounds] = [compute.ints(rowCount).fill(-1), compute.floats(2 * rowCount)];
    const search = { state: centers.state, count, width, units, bounds };
    compute.parallel(matchRows, search, rowCount, rowsPerBlock(centers, count));
    return { units: units.slice(), distances: new Float64Array(rowCount).map((_, row) => bounds[2 * row]) };
  });
}

interface Search {
  state: Ints;
  count: number;
  width: number;
  units: Ints;
  bounds: Floats;
}

const matchRows = defineTask('som.match', (search: Search, { start, end }, compute) => {
  const { state, count, width, units, bounds } = search;
  // A line of tallies for every unit in every block would outweigh the search, so all share one that is never read.
  const [tallies, work] = [compute.floats(2 + width), compute.floats(count + 1)];
  compute.kernels.reassignRows(state, start, end, 0, units, bounds, 0, tallies, 0, work);
});

/** How many rows each unit has, and their sum. */
export function sumByUnit(
  points: Points,
  units: Int32Array,
  count: number,
): { sizes: Int32Array; sums: Means } {
  const { values, stride, numberWidth, categories } = points;
  const sums = emptyMeans(points, count);
  const starts = firstLevels(points);
  for (let row = 0; row < units.length; row++) {
    const from = row * stride;
    const to = units[row] * sums.width;
    for (let slot = 0; slot < numberWidth; slot++) sums.values[to + slot] += values[from + slot];
    for (let i = 0; i < categories.length; i++)
      sums.values[to + numberWidth + starts[i] + values[from + numberWidth + i]]++;
  }
  return { sizes: countKeys(units, count), sums };
}
