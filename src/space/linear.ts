// Linear algebra on points that hold numbers only.
import type { Compute } from '../compute/compute';
import type { Floats } from '../compute/kernels';
import { defineTask } from '../compute/task';
import { addTo, roundUpToEven } from '../core/arrays';
import { pointAt, type Points, slicePoints, withIndicators } from './points';

/** A matrix in shared memory, row by row. `stride` is even, and any padding is 0. */
export type Rows = Pick<Points, 'rowCount' | 'stride' | 'values'>;

const PRODUCTS_PER_BLOCK = 16_000_000;

export function allocateRows(rowCount: number, width: number, compute: Compute): Rows {
  const stride = roundUpToEven(width);
  return { rowCount, stride, values: compute.floats(rowCount * stride) };
}

export function rowsFrom(lines: ArrayLike<number>[], compute: Compute): Rows {
  const rows = allocateRows(lines.length, lines[0].length, compute);
  lines.forEach((line, i) => rows.values.set(line, i * rows.stride));
  return rows;
}

/** The first `width` columns, as rows. */
export function transposed({ rowCount, stride, values }: Rows, width: number, compute: Compute): Rows {
  const flipped = allocateRows(width, rowCount, compute);
  for (let i = 0; i < rowCount; i++) {
    for (let j = 0; j < width; j++) flipped.values[j * flipped.stride + i] = values[i * stride + j];
  }
  return flipped;
}

/** The dot product of each row of `a` with each row of `b`, with no padding between the lines. */
export function dotProducts(a: Rows, b: Rows, compute: Compute): Floats {
  const products = compute.floats(a.rowCount * b.rowCount);
  compute.parallel(multiplyRows, { a, b, products }, a.rowCount, rowsToMultiply(b));
  return products;
}

/** The same as `dotProducts(rows, rows)`, for half the work. */
export function ownProducts(rows: Rows, compute: Compute): Floats {
  const products = compute.floats(rows.rowCount ** 2);
  compute.parallel(multiplyOwnRows, { rows, products }, rows.rowCount, rowsToMultiply(rows));
  return products;
}

/** How many rows can be multiplied with all of these in a few milliseconds. */
function rowsToMultiply({ rowCount, stride }: Rows): number {
  return roundUpToEven(Math.ceil(PRODUCTS_PER_BLOCK / (rowCount * stride)));
}

/** The mean of each coordinate, with categories as indicators. */
export function coordinateMeans(points: Points, width: number, compute: Compute): Floats {
  const means = compute.floats(roundUpToEven(width));
  for (const sums of compute.parallel(sumRows, points, points.rowCount, Math.ceil(250_000 / width))) {
    addTo(means, sums);
  }
  means.forEach((total, i) => (means[i] = total / points.rowCount));
  return means;
}

/** A copy with categories as indicators, and the means taken away. */
export function centered(points: Points, means: Floats, compute: Compute): Rows {
  const dense = withIndicators(points, compute);
  const { rowCount, stride } = dense;
  const values = dense === points ? compute.floats(dense.values) : dense.values;
  for (let row = 0; row < rowCount; row++)
    compute.kernels.addScaled(values.byteOffset + 8 * row * stride, means, -1, stride);
  return { rowCount, stride, values };
}

/** The sums of products of centred coordinates: the covariance matrix times the row count. */
export function scatterMatrix(points: Points, means: Floats, width: number, compute: Compute): Float64Array {
  // At most 64 partial matrices, however many rows there are.
  const blockSize = Math.max(
    Math.ceil(PRODUCTS_PER_BLOCK / width ** 2),
    Math.ceil(points.rowCount / 64),
    width,
  );
  const scatter = new Float64Array(width * width);
  for (const part of compute.parallel(scatterRows, { points, means, width }, points.rowCount, blockSize)) {
    addTo(scatter, part);
  }
  return scatter;
}

/** Each point, less the means, along each of the directions. */
export function projectPoints(points: Points, means: Floats, directions: Rows, compute: Compute): Rows {
  const projected = allocateRows(points.rowCount, directions.rowCount, compute);
  const blockSize = Math.ceil(PRODUCTS_PER_BLOCK / ((directions.rowCount + 32) * directions.stride));
  compute.parallel(projectRows, { points, means, directions, projected }, points.rowCount, blockSize);
  return projected;
}

const multiplyRows = defineTask(
  'linear.multiply',
  ({ a, b, products }: { a: Rows; b: Rows; products: Floats }, { start, end }, { kernels }) => {
    const lines = products.subarray(start * b.rowCount);
    kernels.dotProducts(
      a.values.subarray(start * a.stride),
      end - start,
      b.values,
      b.rowCount,
      b.stride,
      lines,
    );
  },
);

const multiplyOwnRows = defineTask(
  'linear.multiply-own',
  ({ rows, products }: { rows: Rows; products: Floats }, { start, end }, compute) => {
    const { rowCount, stride, values } = rows;
    const lines = compute.floats((end - start) * end);
    compute.kernels.dotProducts(values.subarray(start * stride), end - start, values, end, stride, lines);
    for (let i = start; i < end; i++) {
      for (let j = 0; j <= i; j++)
        products[i * rowCount + j] = products[j * rowCount + i] = lines[(i - start) * end + j];
    }
  },
);

const sumRows = defineTask('linear.sum', (points: Points, { start, end }, compute) => {
  const dense = withIndicators(slicePoints(points, start, end), compute);
  const sums = pointAt(dense, 0).slice();
  for (let at = dense.stride; at < dense.values.length; at += dense.stride) {
    for (let i = 0; i < dense.stride; i++) sums[i] += dense.values[at + i];
  }
  return sums;
});

/** Few enough that a strip's columns stay in the cache while they are multiplied. */
const ROWS_PER_STRIP = 256;

const scatterRows = defineTask(
  'linear.scatter',
  ({ points, means, width }: { points: Points; means: Floats; width: number }, { start, end }, compute) => {
    const scatter = new Float64Array(width * width);
    for (let first = start; first < end; first += ROWS_PER_STRIP) {
      compute.scratch(() => {
        const strip = centered(
          slicePoints(points, first, Math.min(end, first + ROWS_PER_STRIP)),
          means,
          compute,
        );
        const columns = transposed(strip, width, compute);
        addTo(scatter, ownProducts(columns, compute));
      });
    }
    return scatter;
  },
);

const projectRows = defineTask(
  'linear.project',
  (work: { points: Points; means: Floats; directions: Rows; projected: Rows }, { start, end }, compute) => {
    const { points, means, directions, projected } = work;
    const products = dotProducts(
      centered(slicePoints(points, start, end), means, compute),
      directions,
      compute,
    );
    for (let row = start, at = 0; row < end; row++) {
      for (let i = 0; i < directions.rowCount; i++)
        projected.values[row * projected.stride + i] = products[at++];
    }
  },
);
