import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import type { Compute } from '../compute/compute';
import { randomNormal, seededRandom } from '../core/random';
import { allocateRows, dotProducts, type Rows, rowsFrom, transposed } from './linear';

export interface Eigenpairs {
  /** Descending. */
  values: number[];
  vectors: Float64Array[];
}

/** A full decomposition of this size takes about a tenth of a second. */
const SMALL_MATRIX = 200;
const SPARE_DIRECTIONS = 12;
const MAX_ROUNDS = 100;

/** Every eigenpair of a symmetric matrix, given row by row. */
export function allEigenpairs(matrix: Float64Array, size: number): Eigenpairs {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    Matrix.from1DArray(size, size, matrix),
    {
      assumeSymmetric: true,
    },
  );
  return {
    values: realEigenvalues.toReversed(),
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
  const { values, vectors } =
    size <= Math.max(SMALL_MATRIX, 2 * count)
      ? allEigenpairs(matrix, size)
      : compute.scratch(() => iterateSubspace(matrix, size, count, compute));
  return { values: values.slice(0, count), vectors: vectors.slice(0, count) };
}

function iterateSubspace(cells: Float64Array, size: number, count: number, compute: Compute): Eigenpairs {
  const width = count + SPARE_DIRECTIONS;
  const matrix = rowsFrom(linesOf(cells, size), compute);
  const multiply = (rows: Rows): Rows => rowsFrom(linesOf(dotProducts(rows, matrix, compute), size), compute);
  const random = seededRandom(0);
  const basis = allocateRows(width, size, compute);
  for (let i = 0; i < width; i++)
    for (let j = 0; j < size; j++) basis.values[i * basis.stride + j] = randomNormal(random);

  for (let round = 0, previous = 0; round < MAX_ROUNDS; round++) {
    compute.scratch(() => basis.values.set(multiply(basis).values));
    const captured = orthonormalize(basis, compute)
      .slice(0, count)
      .reduce((total, length) => total + length);
    if (Math.abs(captured - previous) <= 1e-8 * captured) break;
    previous = captured;
  }

  const inner = allEigenpairs(dotProducts(multiply(basis), basis, compute), width);
  const vectors = dotProducts(rowsFrom(inner.vectors, compute), transposed(basis, size, compute), compute);
  return { values: inner.values, vectors: linesOf(vectors.slice(), size) };
}

/** Gram-Schmidt in place. Gives each row's length before it was made 1; a dependent row becomes 0. */
function orthonormalize({ rowCount, stride, values }: Rows, compute: Compute): number[] {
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
