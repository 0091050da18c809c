// A transform in the manner of KISSME (Köstinger et al. 2012): it shrinks the directions in which rows of one group
// differ, and keeps those in which "different" rows differ by more than that.
import { Matrix } from 'ml-matrix';
import type { Compute } from '../compute/compute';
import { roundUpToEven } from '../core/arrays';
import type { Pair } from '../core/pairs';
import { mean } from '../core/statistics';
import { mapSpectrum } from '../space/eigen';
import { coordinateMeans, dotProducts, rowsFrom, scatterMatrix, transposed } from '../space/linear';
import { pointAt, type Points } from '../space/points';
import { groupsOf } from './groups';

/** Eigenvectors of larger matrices would keep the user waiting. */
export const MOST_TRANSFORMED = 40;
/** No direction is dropped altogether, so that different rows never coincide. */
const LEAST_KEPT = 0.01;

/** A symmetric matrix for points of numbers only. Being symmetric, it keeps each new axis close to its column. */
export function learnTransform(points: Points, pairs: Pair[], compute: Compute): Matrix {
  return compute.scratch(() => {
    const size = points.numberNames.length;
    const products = (lines: Float64Array[]): Matrix => {
      if (lines.length === 0) return new Matrix(size, size);
      const columns = transposed(rowsFrom(lines, compute), size, compute);
      return Matrix.from1DArray(size, size, dotProducts(columns, columns, compute));
    };
    const less = (row: number, other: Float64Array): Float64Array =>
      pointAt(points, row).map((value, i) => value - other[i]);

    const groups = groupsOf(pairs).filter(({ rows }) => rows.length > 1);
    const offsets = groups.flatMap(({ rows }) => {
      const center = meanOfRows(points, rows);
      return rows.map((row) => less(row, center));
    });
    const freedom = offsets.length - groups.length;
    const within = products(offsets).div(freedom || 1);
    const shrinkage = Math.max(0.02, (2 * size) / (freedom + 2 * size));
    const round = within.trace() / size;
    const whitening =
      round > 0
        ? mapSpectrum(
            within.mul(1 - shrinkage).add(Matrix.eye(size).mul(shrinkage * round)),
            (value) => value ** -0.5,
            compute,
          )
        : Matrix.eye(size);

    // Any two rows stand in for more "different" pairs, which steadies the few that there are.
    const gaps = pairs.filter(({ same }) => !same).map(({ a, b }) => less(a, pointAt(points, b)));
    const total = Matrix.from1DArray(
      size,
      size,
      scatterMatrix(points, coordinateMeans(points, size, compute), size, compute),
    );
    const apart = products(gaps)
      .add(total.mul((2 * size) / points.rowCount))
      .div(2 * (gaps.length + size));
    const kept = mapSpectrum(
      whitening.mmul(apart).mmul(whitening),
      (value) => Math.max(LEAST_KEPT, 1 - 1 / Math.max(value, 1)),
      compute,
    );
    return mapSpectrum(
      whitening.mmul(kept).mmul(whitening),
      (value) => Math.sqrt(Math.max(0, value)),
      compute,
    );
  });
}

export function meanOfRows(points: Points, rows: number[]): Float64Array {
  return new Float64Array(roundUpToEven(points.numberNames.length)).map((_, i) =>
    mean(rows.map((row) => points.values[row * points.stride + i])),
  );
}
