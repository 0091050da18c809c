import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import type { Compute } from '../compute/compute';
import { TooFarApart } from '../core/errors';
import { randomNormal, seededRandom } from '../core/random';
import { extent, sum } from '../core/statistics';
import { dotProducts, type Rows, rowsFrom, transposed } from './linear';

export interface Eigenpairs {
  /** Descending. */
  values: number[];
  vectors: Float64Array[];
}

/** A full decomposition of this size takes about a tenth of a second. */
export const SMALL_MATRIX = 200;
const SPARE_DIRECTIONS = 12;
const MAX_ROUNDS = 100;
/** Up to this size, a full decomposition is over too soon to need a checkpoint. */
const TINY_MATRIX = 80;
const MAX_SWEEPS = 40;
/** Makes a semi-definite matrix definite. A larger one would cost the least eigenvalues their digits. */
const SLIGHT_SHIFT = 1e-3;

/** Every eigenpair of a symmetric matrix, given row by row. */
export function allEigenpairs(matrix: Float64Array, size: number): Eigenpairs {
  if (!matrix.every(Number.isFinite)) throw new TooFarApart();
  // The decomposition squares the entries. A power of two keeps those in range, and changes no digit.
  const scale = 2 ** Math.ceil(Math.log2(largestSize(matrix)));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    Matrix.from1DArray(size, size, matrix).div(scale),
    {
      assumeSymmetric: true,
    },
  );
  return {
    values: realEigenvalues.map((value) => value * scale).reverse(),
    vectors: realEigenvalues.map((_, i) => Float64Array.from(eigenvectorMatrix.getColumn(size - 1 - i))),
  };
}

/** The `count` largest eigenpairs of a positive semi-definite matrix; by subspace iteration if it is large. */
export function leadingEigenpairs(
  matrix: Float64Array,
  size: number,
  count: number,
  compute: Compute,
): Eigenpairs {
  const { values, vectors } = compute.scratch(() => {
    if (size <= TINY_MATRIX) return allEigenpairs(matrix, size);
    return size <= Math.max(SMALL_MATRIX, 2 * count)
      ? rotateRows(matrix, size, compute)
      : iterateSubspace(matrix, size, count, compute);
  });
  return { values: values.slice(0, count), vectors: vectors.slice(0, count) };
}

/** The matrix with the same eigenvectors as a positive semi-definite one, and each eigenvalue changed. */
export function mapSpectrum(
  matrix: Matrix,
  change: (value: number, largest: number) => number,
  compute: Compute,
): Matrix {
  const size = matrix.rows;
  const cells = Float64Array.from(matrix.to1DArray());
  const { values, vectors } =
    size <= TINY_MATRIX
      ? allEigenpairs(cells, size)
      : compute.scratch(() => rotateRows(cells, size, compute, SLIGHT_SHIFT));
  const factors = values.map((value) => change(value, values[0]));
  const scaled = vectors.map((vector, i) => vector.map((entry) => entry * factors[i]));
  return compute.scratch(() => {
    const [left, right] = [vectors, scaled].map((lines) =>
      transposed(rowsFrom(lines, compute), size, compute),
    );
    return Matrix.from1DArray(size, size, dotProducts(left, right, compute));
  });
}

/** Once a positive definite matrix's rows are turned to be orthogonal, each is an eigenvector as long as its eigenvalue. */
function rotateRows(cells: Float64Array, size: number, compute: Compute, knownShift?: number): Eigenpairs {
  const scale = largestSize(cells);
  const scaled = cells.map((cell) => cell / scale);
  // No eigenvalue is as far below 0 as this, and adding it to them all changes no vector.
  const shift = knownShift ?? 1 + Math.sqrt(sum(scaled.map((cell) => cell * cell)));
  for (let i = 0; i < size; i++) scaled[i * size + i] += shift;
  const { values, stride } = rowsFrom(linesOf(scaled, size), compute);
  for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
    compute.checkpoint();
    if (compute.kernels.turnRowPairs(values, size, stride) === 0) break;
  }
  const rows = linesOf(values, stride)
    .map((line) => ({ line: line.subarray(0, size), length: Math.hypot(...line) }))
    .sort((a, b) => b.length - a.length);
  return {
    values: rows.map(({ length }) => scale * (length - shift)),
    vectors: rows.map(({ line, length }) => line.map((value) => value / length)),
  };
}

function largestSize(cells: Float64Array): number {
  return Math.max(...extent(cells).map(Math.abs)) || 1;
}

function iterateSubspace(cells: Float64Array, size: number, count: number, compute: Compute): Eigenpairs {
  const matrix = rowsFrom(linesOf(cells, size), compute);
  const multiply = (rows: Rows): Rows => rowsFrom(linesOf(dotProducts(rows, matrix, compute), size), compute);
  const basis = randomBasis(count, size, compute);
  for (let round = 0, previous = 0; round < MAX_ROUNDS; round++) {
    compute.scratch(() => basis.values.set(multiply(basis).values));
    const captured = sum(orthonormalize(basis, compute).slice(0, count));
    if (Math.abs(captured - previous) <= 1e-8 * captured) break;
    previous = captured;
  }
  return eigenpairsWithin(basis, multiply(basis), size, compute);
}

/** A start for finding `count` eigenvectors. The spare rows speed up the last of them. */
export function randomBasis(count: number, size: number, compute: Compute): Rows {
  const random = seededRandom(0);
  const line = (): Float64Array => new Float64Array(size).map(() => randomNormal(random));
  return rowsFrom(Array.from({ length: count + SPARE_DIRECTIONS }, line), compute);
}

/** The best eigenpairs in the span of an orthonormal basis, given the matrix times each of its rows. */
export function eigenpairsWithin(basis: Rows, images: Rows, size: number, compute: Compute): Eigenpairs {
  const inner = allEigenpairs(dotProducts(images, basis, compute), basis.rowCount);
  const vectors = dotProducts(rowsFrom(inner.vectors, compute), transposed(basis, size, compute), compute);
  return { values: inner.values, vectors: linesOf(vectors.slice(), size) };
}

/** Gram-Schmidt in place. Gives each row's length before it was made 1; a dependent row becomes 0. */
export function orthonormalize({ rowCount, stride, values }: Rows, compute: Compute): number[] {
  return compute.scratch(() => {
    const { kernels } = compute;
    const product = compute.floats(1);
    const rows = Array.from({ length: rowCount }, (_, i) => values.subarray(i * stride, (i + 1) * stride));
    const dot = (i: number, j: number): number => (
      kernels.dotProducts(rows[i], 1, rows[j], 1, stride, product),
      product[0]
    );
    return rows.map((row, i) => {
      const whole = Math.sqrt(dot(i, i));
      for (let j = 0; j < i; j++) kernels.addScaled(row, rows[j], -dot(i, j), stride);
      const length = Math.sqrt(dot(i, i));
      row.forEach((value, j) => (row[j] = length > 1e-10 * whole ? value / length : 0));
      return length;
    });
  });
}

export function linesOf(cells: Float64Array, width: number): Float64Array[] {
  return Array.from({ length: cells.length / width }, (_, i) => cells.subarray(i * width, (i + 1) * width));
}
