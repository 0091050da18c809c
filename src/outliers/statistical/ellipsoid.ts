import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import { sum } from '../../core/statistics';
import { coordinateMeans, projectPoints, rowsFrom, scatterMatrix } from '../../space/linear';
import { type Points, selectPoints, slicePoints } from '../../space/points';

/** A mean and a covariance, ready to measure by. */
export interface Ellipsoid {
  center: Float64Array;
  /** Its rows take a centred point to uncorrelated coordinates of variance 1. */
  whitening: Float64Array[];
  /** The logarithm of the volume, up to a constant. */
  size: number;
  /** In how many directions it isn't flat. */
  rank: number;
}

/**
 * This share of each variance is added to it. Where the rows obey an exact rule, as with a total and its parts,
 * the ellipsoid is then thin instead of flat: the rule costs nothing to rows that keep it, and much to the others.
 */
const THICKNESS = 1e-10;
const CELLS_PER_BLOCK = 100_000;

/** For points that hold numbers only, with a spread of about 1. */
export function ellipsoidOf(points: Points, rows: Int32Array, compute: Compute): Ellipsoid {
  return compute.scratch(() => {
    const width = points.numberNames.length;
    const members = selectPoints(points, rows, compute);
    const center = coordinateMeans(members, width, compute);
    const scatter = scatterMatrix(members, center, width, compute);
    const covariance = Matrix.from1DArray(width, width, scatter).div(rows.length);
    const ridges = covariance.diag().map((variance) => THICKNESS * Math.max(1, variance));
    const factor = new CholeskyDecomposition(covariance.add(Matrix.diag(ridges))).lowerTriangularMatrix;
    const spreads = factor.diag();
    return {
      center: center.slice(),
      whitening: invertLowerTriangle(factor),
      size: sum(spreads.map(Math.log)),
      rank: spreads.filter((spread, i) => spread ** 2 > 100 * ridges[i]).length,
    };
  });
}

export function squaredDistances(points: Points, ellipsoid: Ellipsoid, compute: Compute): Float64Array {
  const blockSize = Math.ceil(CELLS_PER_BLOCK / points.stride);
  const distances = new Float64Array(points.rowCount);
  compute
    .parallel(measureRows, { points, ellipsoid }, points.rowCount, blockSize)
    .forEach((block, i) => distances.set(block, i * blockSize));
  return distances;
}

const measureRows = defineTask(
  'ellipsoid.measure',
  ({ points, ellipsoid }: { points: Points; ellipsoid: Ellipsoid }, { start, end }, compute) => {
    const { values, stride } = projectPoints(
      slicePoints(points, start, end),
      compute.floats(ellipsoid.center),
      rowsFrom(ellipsoid.whitening, compute),
      compute,
    );
    const distances = new Float64Array(end - start);
    for (let row = 0, at = 0; row < distances.length; row++) {
      for (let i = 0; i < stride; i++, at++) distances[row] += values[at] * values[at];
    }
    return distances;
  },
);

function invertLowerTriangle(triangle: Matrix): Float64Array[] {
  const inverse: Float64Array[] = [];
  for (let i = 0; i < triangle.rows; i++) {
    const line = new Float64Array(triangle.rows);
    line[i] = 1;
    inverse.forEach((above, k) => {
      const factor = triangle.get(i, k);
      for (let j = 0; j <= k; j++) line[j] -= factor * above[j];
    });
    inverse.push(line.map((value) => value / triangle.get(i, i)));
  }
  return inverse;
}
