import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { addTo } from '../../core/arrays';
import { sum } from '../../core/statistics';
import { linesOf } from '../../space/eigen';
import { firstLevels, type Points } from '../../space/points';
import type { Mixture } from './mixture';

/** What a pass over the rows may read or fill, each with a line of components for every row. */
export interface RowShares {
  /** Taken in place of the model's own shares. They may add up to a weight other than 1. */
  given?: Floats;
  /** Filled with the log of each component's share times its density. */
  logs?: Floats;
  /** Spares the sums and the likelihood. */
  onlyLabels?: boolean;
}

/** One pass over the rows: each component's sums of terms, the summed log likelihood, and the labels. */
export function step(
  points: Points,
  model: Mixture,
  labels: Ints,
  shares: RowShares,
  compute: Compute,
): { sums: Float64Array[]; total: number } {
  return compute.scratch(() => {
    const { count, terms } = model;
    const starts = compute.ints(firstLevels(points));
    const [origin, coefficients, levelLogs] = [model.origin, model.coefficients, model.levelLogs].map(
      (values) => compute.floats(values),
    );
    const work = {
      points,
      count,
      termCount: terms.count,
      withProducts: terms.withProducts,
      starts,
      origin,
      coefficients,
      levelLogs,
      ...shares,
      labels,
    };
    const blocks = compute.parallel(
      stepRows,
      work,
      points.rowCount,
      rowsPerStep(count, terms.count, points.stride),
    );
    for (const { sums } of blocks.slice(1)) addTo(blocks[0].sums, sums);
    return {
      sums: linesOf(blocks[0].sums, blocks[0].sums.length / count),
      total: sum(blocks.map(({ total }) => total)),
    };
  });
}

/** How many rows to give a thread at a time. */
export function rowsPerStep(count: number, termCount: number, stride: number): number {
  return Math.max(256, Math.ceil(4e6 / (count * (termCount + 2 * stride))));
}

interface Step
  extends
    Record<'origin' | 'coefficients' | 'levelLogs', Floats>,
    Record<'starts' | 'labels', Ints>,
    RowShares {
  points: Points;
  count: number;
  termCount: number;
  withProducts: boolean;
}

const stepRows = defineTask('mixture.step', (work: Step, { start, end }, compute) => {
  const { points, count, termCount, starts } = work;
  const sums = compute.floats(count * (termCount + starts[points.categories.length]));
  const total = compute.kernels.mixtureStep(
    points.values,
    start,
    end,
    points.stride,
    points.numberWidth,
    work.origin,
    work.withProducts,
    termCount,
    points.categories.length,
    starts,
    count,
    work.coefficients,
    work.levelLogs,
    work.given ?? 0,
    work.logs ?? 0,
    work.labels,
    work.onlyLabels ? 0 : sums,
    compute.floats(termCount + count + 1),
  );
  return { sums: sums.slice(), total };
});
