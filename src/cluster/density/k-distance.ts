import type { Compute } from '../../compute/compute';
import { sampleIndices, seededRandom } from '../../core/random';
import { coreDistances } from '../../space/neighbors/core-distances';
import type { DistinctTree } from '../../space/neighbors/distinct-tree';

const SAMPLE_ROWS = 4000;
const CURVE_POINTS = 500;

/** Evenly spaced quantiles of the rows' distances to their `rank`-th nearest row, of which there must be as many. */
export function neighborDistanceCurve(
  distinct: Pick<DistinctTree, 'tree' | 'copies' | 'pointOf'>,
  rank: number,
  compute: Compute,
): number[] {
  const { pointOf } = distinct;
  const sample = sampleIndices(seededRandom(0), pointOf.length, SAMPLE_ROWS).map((row) => pointOf[row]);
  const sorted = compute.scratch(() => {
    const cores = coreDistances(distinct, rank, compute, Int32Array.from(new Set(sample)).sort());
    return Float64Array.from(sample, (point) => cores[point]).sort();
  });
  const length = Math.min(sorted.length, CURVE_POINTS);
  return Array.from({ length }, (_, i) => sorted[Math.round((i * (sorted.length - 1)) / (length - 1 || 1))]);
}
