// A *miss* is a number less the mean of that column in the row's company.
import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import { mean, quantile, quantileInPlace, withoutGaps } from '../../core/statistics';
import { allEigenpairs, linesOf } from '../../space/eigen';
import { dotProducts, type Rows, rowsFrom, transposed } from '../../space/linear';
import { slotValues } from '../../space/slots';
import { rowsPerBlock, type Space } from '../../space/space';
import { Company } from './company';

/** Where a column's two tails start, and how far beyond each makes one usual miss. */
export interface Tails {
  low: number;
  high: number;
  lowStep: number;
  highStep: number;
}

export interface MissModel {
  tails: (Tails | undefined)[];
  /** For each slot, the usual size of a miss. */
  usual: Float64Array;
  /**
   * A row at the edge of its group misses in all related columns together, and is none the odder for it. This
   * takes from each miss what the row's other misses predict; `usualUnexplained` is the usual size of the rest.
   */
  unexplained?: Rows;
  usualUnexplained: Float64Array;
  /** A distance too small to matter, whatever is usual. */
  leeway: number;
}

const MOST_RELATED_SLOTS = 100;
const ROWS_FOR_TAILS = 30;
const ROWS_PER_SLOT = 10;
/** Shrinks the correlations, so that no column is taken to follow from the others exactly. */
const RIDGE = 0.5;

export function modelMisses(
  space: Space,
  isNumber: boolean[],
  companySize: number,
  compute: Compute,
): MissModel {
  const { rowCount, points } = space;
  const blocks = compute.parallel(
    measureMisses,
    { space, companySize },
    rowCount,
    rowsPerBlock(space, rowCount),
  );
  const lines = blocks.flatMap((block) => linesOf(block, points.stride));
  const spreads = isNumber.map((_, slot) => spreadOf(slotValues(points, slot)));
  // However exactly a column can be foretold, a miss must also be sizeable beside its spread to be odd.
  const usualOf = (misses: Float64Array[]): Float64Array =>
    Float64Array.from(spreads, (spread, slot) =>
      Math.max(0.002, spread / 10, typicalSize(misses.map((line) => Math.abs(line[slot])))),
    );
  const tails = isNumber.map((_, slot) => tailsOf(slotValues(points, slot), spreads[slot]));
  const usual = usualOf(lines);
  const leeway = mean(spreads.filter((spread) => spread > 0)) / 5 || 0;
  if (points.stride > Math.min(MOST_RELATED_SLOTS, rowCount / ROWS_PER_SLOT))
    return { tails, usual, usualUnexplained: usual, leeway };

  const known = lines.map((line) => line.map((miss, slot) => (isNumber[slot] && miss) || 0));
  const unexplained = rowsFrom(regressOnOthers(known, usual, compute), compute);
  const rest = compute.scratch(() => dotProducts(rowsFrom(known, compute), unexplained, compute).slice());
  return { tails, usual, unexplained, usualUnexplained: usualOf(linesOf(rest, points.stride)), leeway };
}

const measureMisses = defineTask(
  'misses.measure',
  ({ space, companySize }: { space: Space; companySize: number }, { start, end }, compute) => {
    const { values, stride } = space.points;
    const company = new Company(space, space.points, companySize, compute);
    const [means, deviations] = [0, 1].map(() => compute.floats(stride));
    const misses = new Float64Array((end - start) * stride);
    for (let row = start, at = 0; row < end; row++) {
      company.gather(space.points, row, row);
      company.summarize(space.points, companySize, means, deviations);
      for (let slot = 0; slot < stride; slot++) misses[at++] = values[row * stride + slot] - means[slot];
    }
    return misses;
  },
);

/** Each slot's line of the inverse covariance, over its diagonal entry. Wild misses are cut back first. */
function regressOnOthers(misses: Float64Array[], usual: Float64Array, compute: Compute): Float64Array[] {
  const size = usual.length;
  const { values, vectors } = compute.scratch(() => {
    const tamed = misses.map((line) =>
      line.map((miss, slot) => Math.max(-5, Math.min(5, miss / usual[slot]))),
    );
    const columns = transposed(rowsFrom(tamed, compute), size, compute);
    return allEigenpairs(dotProducts(columns, columns, compute), size);
  });
  const inverse = (i: number, j: number): number =>
    vectors.reduce(
      (total, vector, c) => total + (vector[i] * vector[j]) / (values[c] / misses.length + RIDGE),
      0,
    );
  return Array.from(usual, (own, i) => {
    const line = usual.map((other, j) => (inverse(i, j) * own) / other);
    return line.map((entry) => entry / line[i]);
  });
}

/** A normal column's 95th percentile is 1.2 usual misses beyond its 75th. A heavier tail gets longer steps. */
function tailsOf(column: Float64Array, spread: number): Tails | undefined {
  const present = withoutGaps(column);
  if (present.length < ROWS_FOR_TAILS) return undefined;
  const [low, lower, upper, high] = [0.05, 0.25, 0.75, 0.95].map((share) => quantileInPlace(present, share));
  if (lower === upper) return undefined;
  return {
    low,
    high,
    lowStep: Math.max(spread, (lower - low) / 1.2),
    highStep: Math.max(spread, (high - upper) / 1.2),
  };
}

function spreadOf(column: Float64Array): number {
  const present = withoutGaps(column);
  const median = present.length > 0 ? quantile(present, 0.5) : 0;
  return typicalSize(Array.from(present, (value) => Math.abs(value - median)));
}

/** The mean, with the few largest cut back so that one fault doesn't hide another. NaN is passed over. */
function typicalSize(sizes: number[]): number {
  const present = sizes.filter((size) => !Number.isNaN(size));
  if (present.length === 0) return 0;
  const cap = 3 * quantile(present, Math.min(0.9, 1 - 2 / (present.length + 2))) || Infinity;
  return mean(present.map((size) => Math.min(size, cap)));
}
