import type { Compute } from '../compute/compute';
import { Measure } from '../compute/kernels/layout';
import { defineTask } from '../compute/task';
import { TooFarApart } from '../core/errors';
import { allocatePoints, type Points } from './points';
import { allRows, createSpace, measureFrom, rowsPerBlock, type Space } from './space';

export type Matrix32 = Float32Array<SharedArrayBuffer>;

/** Within half of the largest float32. */
const FARTHEST = 1e38;

/** Every distance, row by row. It takes 4n² bytes, so it is for samples and for methods that truly need it. */
export function distanceMatrix(space: Space, compute: Compute): Matrix32 {
  const { rowCount } = space;
  const matrix = compute.allocate<Matrix32>(Float32Array, rowCount * rowCount);
  compute.parallel(fillMatrix, { space, matrix }, rowCount, rowsPerBlock(space, rowCount));
  // No pair is farther apart than twice the farthest from the first row.
  if (!matrix.subarray(0, rowCount).every((distance) => distance < FARTHEST)) throw new TooFarApart();
  return matrix;
}

/** A space that looks its distances up in a square matrix. */
export function storedSpace(
  matrix: Matrix32,
  coordinates: Points,
  isMetric: boolean,
  compute: Compute,
): Space {
  const points = allocatePoints(coordinates.rowCount, [''], [], compute);
  for (let row = 0; row < points.rowCount; row++) points.values[row * points.stride] = row;
  return { ...createSpace(points, Measure.Stored, { matrix }, compute), isMetric, coordinates };
}

/** The same space, to float32 precision, for work that measures each pair many times. */
export function precomputed(space: Space, compute: Compute): Space {
  if (space.measure === Measure.Stored) return space;
  return storedSpace(distanceMatrix(space, compute), space.coordinates, space.isMetric, compute);
}

const fillMatrix = defineTask(
  'stored.fill',
  ({ space, matrix }: { space: Space; matrix: Matrix32 }, { start, end }, compute) => {
    const line = compute.floats(space.rowCount);
    for (let row = start; row < end; row++) {
      matrix.set(measureFrom(space, row, allRows(space), line, compute), row * space.rowCount);
    }
  },
);
