import type { Compute } from '../../compute/compute';
import { argMax } from '../../core/arrays';
import { sampleIndices, seededRandom } from '../../core/random';
import { coreDistances } from '../../space/neighbors/core-distances';
import type { DistinctTree } from '../../space/neighbors/distinct-tree';

const SAMPLE_ROWS = 4000;
const CURVE_POINTS = 500;
/** Fewer heaps than this are groups themselves. */
const FEW_HEAPS = 10;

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

/** The knee of the curve. Where rounding has heaped the rows, so that the knee is 0, each heap counts as one row. */
export function suggestEps(
  curve: number[],
  { tree, copies }: DistinctTree,
  rank: number,
  compute: Compute,
): number {
  const knee = kneeOf(curve);
  if (knee > 0 || tree.points.numberNames.length === 0 || copies.length < FEW_HEAPS) return knee;
  return compute.scratch(() => {
    const heaps = { tree, copies: compute.ints(copies.length).fill(1), pointOf: tree.rows };
    return kneeOf(neighborDistanceCurve(heaps, Math.min(rank, 3), compute));
  });
}

/** The height at which a rising curve lies farthest below its chord. */
function kneeOf(curve: number[]): number {
  const top = curve[curve.length - 1];
  const slope = (top - curve[0]) / curve.length;
  return curve[argMax(curve.map((height, i) => i * slope - height))];
}
