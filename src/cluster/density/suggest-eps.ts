import type { Compute } from '../../compute/compute';
import { argMax, countBelow } from '../../core/arrays';
import { nodeSize } from '../hierarchy/dendrogram';
import type { ClusteringInput } from '../method';
import { suggestClusterSize } from '../noise';
import { type DensityTree, densityTreeOf } from './density-tree';
import { neighborDistanceCurve } from './k-distance';
import { distinctTreeOf } from './neighborhoods';

/** Fewer heaps of copies than this are groups themselves. */
const FEW_HEAPS = 10;
/** Up to this many rows, the knee is checked against the clusters that radii around it give. */
const CHECKED_ROWS = 20_000;
/** Those radii, as multiples of the knee: from 0.7 to 3. */
const TRIED = Array.from({ length: 31 }, (_, step) => 1.05 ** (step - 7));
/** A number of clusters counts if it holds for this many radii on end. */
const STEADY = 3;
/** No radius is widened to make more than this share of the rows cores. */
const ENOUGH = 0.98;

/** The knee of the k-distance curve, or a radius near it. */
export function suggestEps(input: ClusteringInput, curve: number[], rank: number, compute: Compute): number {
  const { space } = input;
  const knee = kneeOf(curve) || kneeOfHeaps(input, compute);
  if (knee === 0 || space.rowCount > CHECKED_ROWS) return roundUp(knee);
  // Below the knee, rounded values would fall apart into their heaps, each a steady cluster.
  const isHeaped = distinctTreeOf(input, compute).copies.length < 0.9 * space.rowCount;
  const radii = TRIED.filter((factor) => factor >= 1 || !isHeaped).map((factor) => roundUp(factor * knee));
  return steadyRadius(densityTreeOf(input, rank, compute), radii, suggestClusterSize(space)) ?? roundUp(knee);
}

/** To three digits, and past any distance that differs from this one only by rounding. */
function roundUp(radius: number): number {
  return Number((1.006 * radius).toPrecision(3));
}

/** The height at which a rising curve lies farthest below its chord. */
function kneeOf(curve: number[]): number {
  const slope = (curve[curve.length - 1] - curve[0]) / curve.length;
  return curve[argMax(curve.map((height, i) => i * slope - height))];
}

/** Where rounding has heaped the rows, each heap counts as one row. */
function kneeOfHeaps(input: ClusteringInput, compute: Compute): number {
  const { tree, copies } = distinctTreeOf(input, compute);
  if (tree.points.numberNames.length === 0 || copies.length < FEW_HEAPS) return 0;
  return compute.scratch(() => {
    const heaps = { tree, copies: compute.ints(copies.length).fill(1), pointOf: tree.rows };
    return kneeOf(neighborDistanceCurve(heaps, 3, compute));
  });
}

/**
 * The knee says where noise begins, not where groups part: it may fall just where two of them touch, or where one
 * sheds specks. So this takes the steady stretch with the most large clusters, weighed by the rows that they hold,
 * and there a radius with the fewest specks.
 */
function steadyRadius(tree: DensityTree, radii: number[], minSize: number): number | undefined {
  const cuts = cutsAt(tree, radii, minSize);
  let best: { score: number; radius?: number } = { score: 0 };
  for (let start = 0, end = 1; start < cuts.length; start = end++) {
    const { large } = cuts[start];
    while (cuts[end]?.large === large) end++;
    if (large < 2 || end - start < STEADY) continue;
    const run = cuts.slice(start, end);
    const { radius, share } = run[argMax(run.map(({ specks, share }) => Math.min(share, ENOUGH) - specks))];
    const score = large * share;
    if (score > best.score) best = { score, radius };
  }
  return best.radius;
}

interface Cut {
  radius: number;
  /** The clusters that have enough cores, and the share of the rows that those cores are. */
  large: number;
  share: number;
  /** The other clusters. */
  specks: number;
}

/** The radii must rise. */
function cutsAt(tree: DensityTree, radii: number[], minSize: number): Cut[] {
  const cores = tree.cores.slice().sort();
  let [merge, large, held] = [0, 0, 0];
  return radii.map((radius) => {
    for (; tree.heights[merge] < radius; merge++) {
      for (const [node, sign] of [
        [tree.left[merge], -1],
        [tree.right[merge], -1],
        [tree.rowCount + merge, 1],
      ]) {
        if (nodeSize(tree, node) < minSize) continue;
        large += sign;
        held += sign * nodeSize(tree, node);
      }
    }
    return { radius, large, share: held / tree.rowCount, specks: countBelow(cores, radius) - merge - large };
  });
}
