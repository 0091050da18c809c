// What every search of a tree shares: cutting the queries into groups, and running the kernel on a group.
import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import type { Goal } from '../../compute/kernels/goal';
import type { Block } from '../../compute/task';
import { countBelow, type Groups } from '../../core/arrays';
import { rowsPerBlock, type Space } from '../space';
import { suitsSketches } from './sketches';
import { rowsVisited, type Tree } from './tree';

/** Rows to search for, in groups that walk the tree together. A parallel loop runs over the groups. */
export interface Queries {
  rows: Ints;
  cuts: Ints;
  groupCount: number;
  blockSize: number;
}

/** One thread's means of searching. Each array has an entry, or a list, for each row of the last group. */
export interface Searcher {
  state: Ints;
  /** The reduced distance that a row must beat: no limit, unless it is set before searching. */
  reaches: Floats;
  rows: Ints;
  /** Reduced distances. */
  distances: Floats;
  search: (group: Ints) => void;
}

/** The most queries that walk the tree together. */
const GROUP_SIZE = 64;

/** Cuts runs of rows that lie close together into groups, for lists of `count`. */
export function planQueries(
  tree: Tree,
  { members, starts }: Groups,
  count: number,
  compute: Compute,
): Queries {
  const cuts = [0];
  for (const end of starts) {
    const start = cuts[cuts.length - 1];
    const groups = Math.ceil((end - start) / GROUP_SIZE);
    for (let group = 1; group <= groups; group++)
      cuts.push(start + Math.round((group * (end - start)) / groups));
  }
  const blockSize = Math.ceil(
    rowsPerBlock(tree, queryCost(tree.space, tree.rows.length, count)) / GROUP_SIZE,
  );
  return { rows: compute.ints(members), cuts: compute.ints(cuts), groupCount: cuts.length - 1, blockSize };
}

/** The same for ascending rows of a tree that is `inTreeOrder`. */
export function planPositions(tree: Tree, members: Int32Array, count: number, compute: Compute): Queries {
  const starts = Int32Array.from(tree.leafEnds, (end) => countBelow(members, end));
  return planQueries(tree, { members, starts }, count, compute);
}

/** What one query for a list of `count` may cost among `rowCount` rows, in rows measured. */
export function queryCost(space: Space, rowCount: number, count: number): number {
  return rowsVisited(space, rowCount) / (suitsSketches(space) ? 8 : 1) + count ** 2 / 8;
}

export function forEachGroup(
  { rows, cuts }: Queries,
  { start, end }: Block,
  visit: (group: Ints) => void,
): void {
  for (let group = start; group < end; group++) visit(rows.subarray(cuts[group], cuts[group + 1]));
}

export function searcher(
  tree: Tree,
  goal: Goal,
  count: number,
  compute: Compute,
  groupSize = GROUP_SIZE,
): Searcher {
  const { kernels } = compute;
  const { width = 0, frame = 0, panels = 0 } = tree.sketches ?? {};
  const state = compute.ints(kernels.searchBytes() / 4);
  kernels.beginSearch(
    state,
    tree.space.ruler,
    tree.points.values,
    tree.rows,
    tree.shadows.ruler,
    tree.shadows.points.values,
    tree.nodes,
    tree.pivots,
    tree.boxes,
    panels,
    frame,
    width,
    goal,
    count,
    compute.floats(Math.max(tree.leafSize, width)),
  );
  const records = compute.ints((groupSize * kernels.queryBytes(width)) / 4);
  const pointers = compute.ints(groupSize * (tree.depth + 2));
  const reaches = compute.floats(groupSize).fill(Infinity);
  const rows = compute.ints(groupSize * count);
  const distances = compute.floats(groupSize * count);
  const { values } = tree.space.points;
  const search = (group: Ints): void =>
    kernels.searchGroup(state, values, group, group.length, reaches, rows, distances, records, pointers);
  return { state, reaches, rows, distances, search };
}
