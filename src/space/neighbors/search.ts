import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { NodeField } from '../../compute/kernels/layout';
import { defineTask } from '../../compute/task';
import { groupByKey, type Groups } from '../../core/arrays';
import { rowsPerBlock } from '../space';
import { leafOf, type Tree } from './tree';

/** For each row of a space, its `count` nearest other rows and their distances, nearest first. */
export interface NeighborLists {
  count: number;
  rows: Ints;
  distances: Floats;
}

/** The most queries that walk the tree together. */
const GROUP_SIZE = 64;

/**
 * The exact nearest of the tree's rows, for every row of its space. No row is its own neighbour, so the tree
 * must hold more than `count` rows.
 */
export function searchTree(tree: Tree, count: number, compute: Compute): NeighborLists {
  const { rowCount } = tree.space;
  const lists = { count, rows: compute.ints(rowCount * count), distances: compute.floats(rowCount * count) };
  compute.scratch(() => {
    const { members, starts } = rowsByLeaf(tree);
    const cuts = [0];
    for (const end of starts) {
      const start = cuts[cuts.length - 1];
      const groups = Math.ceil((end - start) / GROUP_SIZE);
      for (let group = 1; group <= groups; group++)
        cuts.push(start + Math.round((group * (end - start)) / groups));
    }
    // Sized for the worst case, in which the tree prunes little.
    const visited =
      Math.min(tree.rows.length, 2 ** tree.points.stride * tree.leafSize) / (tree.sketches ? 8 : 1);
    const blockSize = Math.ceil(rowsPerBlock(tree, visited) / GROUP_SIZE);
    compute.parallel(
      searchGroups,
      { tree, lists, queries: compute.ints(members), cuts: compute.ints(cuts) },
      cuts.length - 1,
      blockSize,
    );
    compute.kernels.finishDistances(tree.space.ruler, lists.distances, lists.distances.length);
  });
  return lists;
}

function rowsByLeaf(tree: Tree): Groups {
  const { rowCount } = tree.space;
  const nodeCount = tree.pivots.length;
  if (tree.rows.length === rowCount) {
    const starts = new Set(
      Array.from({ length: nodeCount }, (_, node) => tree.nodes[node * NodeField.Count + NodeField.End]),
    );
    return { members: tree.rows, starts: Int32Array.from(starts).sort() };
  }
  return groupByKey(
    new Int32Array(rowCount).map((_, row) => leafOf(tree, row)),
    nodeCount,
  );
}

const searchGroups = defineTask(
  'neighbors.search',
  (work: { tree: Tree; lists: NeighborLists; queries: Ints; cuts: Ints }, { start, end }, compute) => {
    const { tree, lists, queries, cuts } = work;
    const { kernels } = compute;
    const { width = 0, frame = 0, panels = 0 } = tree.sketches ?? {};
    const state = compute.ints(kernels.searchBytes() / 4);
    kernels.beginSearch(
      state,
      tree.space.ruler,
      tree.points.values,
      tree.rows,
      tree.nodes,
      tree.pivots,
      tree.boxes,
      panels,
      frame,
      width,
      lists.count,
      compute.floats(Math.max(tree.leafSize, width)),
    );
    const records = compute.ints((GROUP_SIZE * kernels.queryBytes(width)) / 4);
    const pointers = compute.ints(GROUP_SIZE * (tree.depth + 2));
    for (let group = start; group < end; group++) {
      const members = queries.subarray(cuts[group], cuts[group + 1]);
      kernels.searchGroup(
        state,
        tree.space.points.values,
        members,
        members.length,
        lists.rows,
        lists.distances,
        records,
        pointers,
      );
    }
  },
);
