import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { Goal } from '../../compute/kernels/goal';
import { defineTask } from '../../compute/task';
import { groupByKey, type Groups } from '../../core/arrays';
import { forEachGroup, planQueries, type Queries, searcher } from './queries';
import { leafOf, type Tree } from './tree';

/** For each row of a space, its `count` nearest other rows and their distances, nearest first. */
export interface NeighborLists {
  count: number;
  rows: Ints;
  distances: Floats;
}

/**
 * The exact nearest of the tree's rows, for every row of its space. No row is its own neighbour, so the tree
 * must hold more than `count` rows.
 */
export function searchTree(tree: Tree, count: number, compute: Compute): NeighborLists {
  const { rowCount } = tree.space;
  const lists = { count, rows: compute.ints(rowCount * count), distances: compute.floats(rowCount * count) };
  compute.scratch(() => {
    const queries = planQueries(tree, rowsByLeaf(tree), count, compute);
    compute.parallel(searchNearest, { tree, lists, queries }, queries.groupCount, queries.blockSize);
  });
  return lists;
}

function rowsByLeaf(tree: Tree): Groups {
  const { rowCount } = tree.space;
  if (tree.rows.length === rowCount) return { members: tree.rows, starts: tree.leafEnds };
  return groupByKey(
    new Int32Array(rowCount).map((_, row) => leafOf(tree, row)),
    tree.pivots.length,
  );
}

const searchNearest = defineTask(
  'neighbors.search',
  ({ tree, lists, queries }: { tree: Tree; lists: NeighborLists; queries: Queries }, block, compute) => {
    const { count } = lists;
    const { search, rows, distances } = searcher(tree, Goal.Nearest, count, compute);
    forEachGroup(queries, block, (group) => {
      search(group);
      compute.kernels.finishDistances(tree.space.ruler, distances, group.length * count);
      for (let i = 0, from = 0; i < group.length; i++) {
        for (let to = group[i] * count, end = to + count; to < end; to++, from++) {
          lists.rows[to] = rows[from];
          lists.distances[to] = distances[from];
        }
      }
    });
  },
);
