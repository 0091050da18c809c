import type { Compute } from '../../compute/compute';
import type { Ints } from '../../compute/kernels';
import { countKeys } from '../../core/arrays';
import { distinctPoints } from '../duplicates';
import type { Space } from '../space';
import { buildShadowTree, inTreeOrder, type Tree } from './tree';

/** A tree of a space's different points, numbered in tree order, so that a heap of copies costs what one row does. */
export interface DistinctTree {
  tree: Tree;
  /** Each point's first row, and how many rows it stands for. */
  firstRows: Ints;
  copies: Ints;
  /** Each row's point. */
  pointOf: Int32Array;
}

export function buildDistinctTree(space: Space, compute: Compute): DistinctTree {
  const distinct = distinctPoints(space.points, compute);
  const tree = buildShadowTree(space, compute, distinct.firstRows);
  const pointOf = new Int32Array(space.rowCount);
  for (let point = 0; point < tree.rows.length; point++) pointOf[tree.rows[point]] = point;
  for (let row = 0; row < space.rowCount; row++)
    pointOf[row] = pointOf[distinct.firstRows[distinct.pointOf[row]]];
  const copies = compute.ints(countKeys(pointOf, tree.rows.length));
  return { tree: inTreeOrder(tree, compute), firstRows: tree.rows, copies, pointOf };
}
