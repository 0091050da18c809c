import type { Compute } from '../../../compute/compute';
import type { Floats } from '../../../compute/kernels';
import { roundUpToEven } from '../../../core/arrays';
import { sampleIndices, seededRandom } from '../../../core/random';
import { standardDeviation } from '../../../core/statistics';
import { componentScores, principalComponents } from '../../../project/pca';
import { type Points, selectPoints } from '../../../space/points';
import type { Means } from '../../partition/centers';
import { matchUnits, sumByUnit } from './units';

export interface Grid {
  width: number;
  height: number;
}

/** The prototypes are the units', line by line. */
export interface TrainedMap extends Grid {
  prototypes: Means;
}

const PASSES = 12;
/** The neighbourhood's standard deviation at the end, in units. */
const LAST_RADIUS = 0.7;
const MOST_ELONGATION = 4;
const COMPONENT_ROWS = 500;
/** The grid starts out to this many standard deviations along each component. */
const REACH = 2;

/** Kohonen's batch map, with at most `unitCount` units. */
export function trainMap(points: Points, unitCount: number, seed: number, compute: Compute): TrainedMap {
  const { grid, units } = compute.phase(0, 0.1, () => layOnComponents(points, unitCount, seed, compute));
  const firstRadius = Math.max(LAST_RADIUS, grid.width / 4);
  let prototypes = neighborhoodMeans(points, units, grid, firstRadius, compute);
  for (let pass = 1; pass <= PASSES; pass++) {
    const radius = firstRadius * (LAST_RADIUS / firstRadius) ** (pass / PASSES);
    const matches = compute.phase(pass / (PASSES + 1), (pass + 1) / (PASSES + 1), () =>
      matchUnits(points, prototypes, compute),
    );
    prototypes = neighborhoodMeans(points, matches.units, grid, radius, compute);
  }
  return { ...grid, prototypes };
}

/** A grid in the plane of the first two principal components, shaped like the rows there, and the unit under each row. */
function layOnComponents(
  points: Points,
  unitCount: number,
  seed: number,
  compute: Compute,
): { grid: Grid; units: Int32Array } {
  return compute.scratch(() => {
    const few = selectPoints(
      points,
      sampleIndices(seededRandom(seed), points.rowCount, COMPONENT_ROWS),
      compute,
    );
    const { values, stride } = componentScores(points, principalComponents(few, 2, compute), 2, compute);
    const scores = [0, 1].map((axis) =>
      new Float64Array(points.rowCount).map((_, row) => values[row * stride + axis]),
    );
    const spreads = scores.map((along) => standardDeviation(along));
    const elongation = Math.max(1, Math.min(MOST_ELONGATION, spreads[0] / spreads[1] || 1));
    const height = Math.floor(Math.sqrt(unitCount / elongation));
    const width = Math.floor(unitCount / height);
    const cell = (row: number, axis: number, side: number): number => {
      const share = 0.5 + (scores[axis][row] / (2 * REACH * spreads[axis]) || 0);
      return Math.max(0, Math.min(side - 1, Math.floor(share * side)));
    };
    const units = new Int32Array(points.rowCount).map(
      (_, row) => cell(row, 1, height) * width + cell(row, 0, width),
    );
    return { grid: { width, height }, units };
  });
}

/** Each unit's mean of all rows, weighted by a Gaussian of how far their units are from it on the grid. */
function neighborhoodMeans(
  points: Points,
  units: Int32Array,
  { width, height }: Grid,
  radius: number,
  compute: Compute,
): Means {
  return compute.scratch(() => {
    const { sizes, sums } = sumByUnit(points, units, width * height);
    const length = roundUpToEven(sums.width + 1);
    const lines = compute.floats(sums.count * length);
    sizes.forEach((size, unit) => {
      lines.set(sums.values.subarray(unit * sums.width, (unit + 1) * sums.width), unit * length);
      lines[unit * length + sums.width] = size;
    });
    // A Gaussian on a grid is one along its lines, and then one across them.
    const along = blur(lines, width, length, radius, compute);
    const blurred = blur(along, height, width * length, radius, compute);
    for (let unit = 0; unit < sums.count; unit++)
      for (let i = 0; i < sums.width; i++)
        sums.values[unit * sums.width + i] = blurred[unit * length + i] / blurred[unit * length + sums.width];
    return sums;
  });
}

/** Keeps a weight from vanishing, so that a unit far from all rows still has a mean. */
const LEAST_WEIGHT = 1e-100;

/** Blurs each run of `side` items, which are `length` values long. */
function blur(values: Floats, side: number, length: number, radius: number, compute: Compute): Floats {
  const blurred = compute.floats(values.length);
  const weights = Array.from(
    { length: side },
    (_, gap) => Math.exp(-((gap / radius) ** 2) / 2) + LEAST_WEIGHT,
  );
  for (let item = 0; item < values.length / length; item++) {
    compute.checkpoint();
    const place = item % side;
    for (let other = 0; other < side; other++) {
      compute.kernels.addScaled(
        blurred.byteOffset + 8 * length * item,
        values.byteOffset + 8 * length * (item - place + other),
        weights[Math.abs(other - place)],
        length,
      );
    }
  }
  return blurred;
}
