import type { Compute } from '../../compute/compute';
import { Goal } from '../../compute/kernels/goal';
import { coreDistances } from '../../space/neighbors/core-distances';
import type { DistinctTree } from '../../space/neighbors/distinct-tree';
import { searcher } from '../../space/neighbors/queries';
import { buildTree } from '../../space/neighbors/tree';
import { rowsPerBlock, type Space } from '../../space/space';

/** The OPTICS ordering. Every array goes by place in it. */
export interface Ordering {
  rows: Int32Array;
  /** Infinite for a row that none before it reaches. */
  reachability: Float64Array;
  cores: Float64Array;
  /** The place of the row that it was reached from, or -1. */
  predecessors: Int32Array;
}

/** Starts at the first row, and always takes the most reachable next; of several, the earliest. */
export function orderByReachability(
  space: Space,
  distinct: DistinctTree,
  minPoints: number,
  compute: Compute,
): Ordering {
  return compute.scratch(() => {
    const { rowCount } = space;
    const { kernels } = compute;
    const cores = compute.phase(0, 0.2, () => coreDistances(distinct, minPoints, compute));
    // Copies take places of their own, so this tree holds every row.
    const tree = compute.phase(0.2, 0.25, () => buildTree(space, compute));
    const nodeCount = tree.pivots.length;
    const walk = compute.ints(kernels.walkBytes() / 4);
    kernels.beginWalk(
      walk,
      searcher(tree, Goal.Nearest, 0, compute).state,
      compute.floats(rowCount).fill(Infinity),
      compute.ints(rowCount).fill(-1),
      compute.ints(nodeCount),
      compute.floats(nodeCount),
      nodeCount,
    );
    const [pointOf, coresToSpend] = [compute.ints(distinct.pointOf), compute.floats(cores)];
    const [rows, predecessors, reachability] = [
      compute.ints(rowCount),
      compute.ints(rowCount),
      compute.floats(rowCount),
    ];
    // A row in thin ground improves on nearly every other, whatever the tree prunes elsewhere.
    const step = rowsPerBlock(space, rowCount);
    for (let start = 0, end; start < rowCount; start = end) {
      compute.progress(0.25 + (0.75 * start) / rowCount);
      end = Math.min(rowCount, start + step);
      kernels.walkRows(walk, pointOf, coresToSpend, start, end, rows, reachability, predecessors);
    }
    return {
      rows: rows.slice(),
      reachability: reachability.slice(),
      cores: new Float64Array(rowCount).map((_, place) => cores[pointOf[rows[place]]]),
      predecessors: predecessors.slice(),
    };
  });
}
