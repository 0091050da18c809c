import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { groupByKey } from '../../core/arrays';
import { distinctPoints } from '../duplicates';
import { type Space, subspace } from '../space';
import { type NeighborLists, searchTree } from './search';
import { buildShadowTree } from './tree';

export interface Neighbors extends NeighborLists {
  /** Each row's distance to the nearest row that isn't a copy of it, or 0 if there is none. */
  nearestDifferent: Floats;
}

/** Each row's exact `count` nearest other rows, copies first. `count` is below the number of rows. */
export function findNeighbors(space: Space, count: number, compute: Compute): Neighbors {
  const { rowCount } = space;
  const nearestDifferent = compute.floats(rowCount);
  const { firstRows, pointOf } = distinctPoints(space.points, compute);
  if (firstRows.length === rowCount) {
    const lists = searchOnce(space, count, compute);
    for (let row = 0; row < rowCount; row++) nearestDifferent[row] = firstPositive(lists, row);
    return { ...lists, nearestDifferent };
  }

  // Each different point is searched once, and then stands for all of its rows.
  const rows = compute.ints(rowCount * count);
  const distances = compute.floats(rowCount * count);
  compute.scratch(() => {
    const found = searchOnce(
      subspace(space, firstRows, compute),
      Math.min(count, firstRows.length - 1),
      compute,
    );
    const { members, starts } = groupByKey(pointOf, firstRows.length);
    for (let row = 0; row < rowCount; row++) {
      const own = pointOf[row];
      nearestDifferent[row] = firstPositive(found, own);
      for (let rank = -1, at = row * count, end = at + count; at < end; rank++) {
        const point = rank < 0 ? own : found.rows[own * found.count + rank];
        for (let member = starts[point]; member < starts[point + 1] && at < end; member++) {
          if (members[member] === row) continue;
          distances[at] = rank < 0 ? 0 : found.distances[own * found.count + rank];
          rows[at++] = members[member];
        }
      }
    }
  });
  return { count, rows, distances, nearestDifferent };
}

function searchOnce(space: Space, count: number, compute: Compute): NeighborLists {
  if (count === 0) return { count, rows: compute.ints(0), distances: compute.floats(0) };
  const tree = compute.hold(() => compute.phase(0, 0.05, () => buildShadowTree(space, compute)));
  try {
    return compute.phase(0.05, 1, () => searchTree(tree.value, count, compute));
  } finally {
    tree.release();
  }
}

function firstPositive({ count, distances }: NeighborLists, row: number): number {
  for (let at = row * count; at < (row + 1) * count; at++) if (distances[at] > 0) return distances[at];
  return 0;
}
