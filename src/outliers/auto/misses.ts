// A *miss* is a number less the mean of that column in the row's company.
import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { Norm } from '../../compute/kernels/company-layout';
import { defineTask } from '../../compute/task';
import { indices } from '../../core/arrays';
import { mean } from '../../core/statistics';
import { allEigenpairs } from '../../space/eigen';
import { allocateRows, dotProducts, type Rows, transposed } from '../../space/linear';
import { type Points, slicePoints } from '../../space/points';
import { Company } from './company';
import { fitNorms, fitUnexplained } from './norms';
import { lineUpForMany, type References, type Sample, searchBlockSize } from './references';

export interface MissModel {
  /** See `Norm`. */
  norms: Floats;
  /**
   * A row at the edge of its group misses in all related columns together, and is none the odder for it. This
   * takes from each miss what the row's other misses predict.
   */
  unexplained?: Rows;
  /** A distance too small to matter, whatever is usual. */
  leeway: number;
}

const MOST_RELATED_SLOTS = 100;
const ROWS_PER_SLOT = 10;
/** Shrinks the correlations, so that no column is taken to follow from the others exactly. */
const RIDGE = 0.5;

export function modelMisses(
  sample: Sample,
  isNumber: boolean[],
  companySize: number,
  compute: Compute,
): MissModel {
  const { points } = sample;
  const { rowCount, stride } = points;
  const norms = compute.floats(Norm.Count * stride);
  const areRelated = stride <= Math.min(MOST_RELATED_SLOTS, rowCount / ROWS_PER_SLOT);
  const unexplained = areRelated ? allocateRows(stride, stride, compute) : undefined;
  return compute.scratch(() => {
    const misses = { ...points, values: compute.floats(points.values.length) };
    const references = lineUpForMany(sample, indices(rowCount), compute);
    compute.phase(0, 0.5, () =>
      compute.parallel(
        measureMisses,
        { references, companySize, misses },
        rowCount,
        searchBlockSize(references),
      ),
    );
    const spreads = compute.phase(0.5, 1, () => fitNorms(points, misses, isNumber, norms, compute));
    if (unexplained) {
      const { values } = misses;
      for (let at = 0; at < values.length; at++) values[at] = (isNumber[at % stride] && values[at]) || 0;
      regressOnOthers(misses, norms.subarray(Norm.Miss * stride), unexplained, compute);
      fitUnexplained(
        { ...points, values: dotProducts(misses, unexplained, compute) },
        isNumber,
        spreads,
        norms,
      );
    }
    return { norms, unexplained, leeway: mean(spreads.filter((spread) => spread > 0)) / 5 || 0 };
  });
}

/** Unlike the kernel, this leaves NaN where a miss is unknown. */
const measureMisses = defineTask(
  'misses.measure',
  (
    { references, companySize, misses }: { references: References; companySize: number; misses: Points },
    block,
    compute,
  ) => {
    const { points } = references;
    const company = new Company(references, companySize, compute);
    const [means, unused] = [0, 1].map(() => compute.floats(company.mostRows * points.stride));
    for (const [start, end] of company.strips(block)) {
      const strip = slicePoints(points, start, end);
      const { values, rowCount, stride } = strip;
      company.measure(strip, start);
      company.admit();
      compute.kernels.measureMisses(
        values,
        rowCount,
        stride,
        points.values,
        company.members,
        companySize,
        companySize,
        means,
        unused,
        unused,
      );
      for (let at = 0; at < values.length; at++) misses.values[start * stride + at] = values[at] - means[at];
    }
  },
);

/** Writes each slot's line of the inverse covariance, over its diagonal entry. Wild misses are cut back first. */
function regressOnOthers(misses: Rows, usual: Float64Array, out: Rows, compute: Compute): void {
  const { stride, rowCount } = misses;
  const columns = transposed(misses, stride, compute);
  for (let at = 0; at < columns.values.length; at++)
    columns.values[at] = Math.max(
      -5,
      Math.min(5, columns.values[at] / usual[Math.floor(at / columns.stride)]),
    );
  const { values, vectors } = allEigenpairs(dotProducts(columns, columns, compute), stride);
  const inverse = (i: number, j: number): number =>
    vectors.reduce((total, vector, c) => total + (vector[i] * vector[j]) / (values[c] / rowCount + RIDGE), 0);
  for (let i = 0; i < stride; i++) {
    const diagonal = inverse(i, i);
    for (let j = 0; j < stride; j++)
      out.values[i * stride + j] = (inverse(i, j) * usual[i]) / usual[j] / diagonal;
  }
}
