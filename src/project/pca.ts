import type { Compute } from '../compute/compute';
import type { Floats } from '../compute/kernels';
import { sampleIndices, seededRandom } from '../core/random';
import { type Eigenpairs, leadingEigenpairs, linesOf } from '../space/eigen';
import {
  centered,
  coordinateMeans,
  ownProducts,
  projectPoints,
  type Rows,
  rowsFrom,
  scatterMatrix,
} from '../space/linear';
import { indicatorNames, type Points, selectPoints } from '../space/points';

/** Principal components (Pearson 1901), with categories as indicators. */
export interface Components {
  /** The column behind each coordinate. */
  names: string[];
  means: Floats;
  /** Unit vectors, by falling variance. There may be fewer than were asked for. */
  directions: Float64Array[];
  varianceShares: number[];
  /** How many rows they were found on. */
  fittedRows: number;
}

/** Past this many multiplications, the components are found on a sample of the rows. */
const BUDGET = 4e9;
/** Few enough that this much of every direction stays in the cache. */
const STRIP_COLUMNS = 1024;
export const NO_VARIANCE = 1e-12;

export function principalComponents(all: Points, count: number, compute: Compute): Components {
  const names = indicatorNames(all);
  const width = names.length;
  const means = coordinateMeans(all, width, compute);
  const fittedRows = Math.min(
    all.rowCount,
    Math.floor(Math.max(BUDGET / width ** 2, Math.sqrt(BUDGET / width))),
  );

  return compute.scratch(() => {
    const points =
      fittedRows < all.rowCount
        ? selectPoints(all, sampleIndices(seededRandom(0), all.rowCount, fittedRows), compute)
        : all;
    // The products of the columns and those of the rows have the same eigenvalues, so take the smaller matrix.
    const rows = width > fittedRows ? centered(points, means, compute) : undefined;
    const size = Math.min(width, fittedRows);
    const products = rows ? ownProducts(rows, compute) : scatterMatrix(points, means, width, compute);
    const total = linesOf(products, size).reduce((trace, line, i) => trace + line[i], 0);
    const pairs = leadingEigenpairs(products, size, count, compute);
    const values = pairs.values.filter((value) => value > NO_VARIANCE * total);
    const directions = (rows ? columnDirections(rows, width, pairs, compute) : pairs.vectors).slice(
      0,
      values.length,
    );
    return {
      names,
      means,
      directions: directions.map(withSettledSign),
      varianceShares: values.map((value) => value / total),
      fittedRows,
    };
  });
}

/** Each point's position along the first `count` components; 0 along those that the data lacks. */
export function componentScores(
  points: Points,
  { names, means, directions }: Components,
  count: number,
  compute: Compute,
): Rows {
  const lines = Array.from({ length: count }, (_, i) => directions.at(i) ?? new Float64Array(names.length));
  return projectPoints(points, means, rowsFrom(lines, compute), compute);
}

/** Each direction is the sum of the rows, weighted by an eigenvector of their products. */
function columnDirections(
  { rowCount, stride, values: cells }: Rows,
  width: number,
  { values, vectors }: Eigenpairs,
  compute: Compute,
): Float64Array[] {
  const directions = vectors.map(() => compute.floats(stride));
  for (let first = 0; first < stride; first += STRIP_COLUMNS) {
    compute.checkpoint();
    const count = Math.min(STRIP_COLUMNS, stride - first);
    const strips = directions.map((direction) => direction.subarray(first));
    for (let row = 0; row < rowCount; row++) {
      const source = cells.subarray(row * stride + first);
      strips.forEach((strip, i) =>
        compute.kernels.addScaled(strip, source, vectors[i][row] / Math.sqrt(values[i]), count),
      );
    }
  }
  return directions.map((direction) => direction.subarray(0, width));
}

/** A direction's sign is arbitrary. Making its largest entry positive keeps maps from flipping between runs. */
export function withSettledSign(direction: Float64Array): Float64Array {
  let largest = 0;
  for (let i = 0; i < direction.length; i++)
    if (Math.abs(direction[i]) > Math.abs(largest)) largest = direction[i];
  const settled = direction.slice();
  if (largest < 0) for (let i = 0; i < settled.length; i++) settled[i] = -settled[i];
  return settled;
}
