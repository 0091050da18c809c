import { type Dendrogram, nodeSize } from '../../../cluster/hierarchy/dendrogram';
import { indices } from '../../../core/arrays';

/** A tree laid flat. A branch is a run of positions between two higher joins, so nothing else need be kept. */
export interface LeafOrder {
  order: Int32Array;
  /** How high each position joins the next. A join is always higher than those under it. */
  heights: Float64Array;
}

/** For each merge, 1 if its right child comes first. */
export type Flips = Uint8Array;

/** Each node's first position. */
export function nodeStarts(tree: Dendrogram, flips?: Flips): Int32Array {
  const { rowCount, left, right } = tree;
  const starts = new Int32Array(2 * rowCount - 1);
  for (let merge = rowCount - 2; merge >= 0; merge--) {
    const first = flips?.[merge] ? right[merge] : left[merge];
    starts[first] = starts[rowCount + merge];
    starts[left[merge] + right[merge] - first] = starts[first] + nodeSize(tree, first);
  }
  return starts;
}

export function layFlat(tree: Dendrogram, flips?: Flips): LeafOrder {
  const { rowCount, left, right } = tree;
  const starts = nodeStarts(tree, flips);
  const order = new Int32Array(rowCount);
  const heights = new Float64Array(rowCount - 1);
  const tops = new Float64Array(starts.length);
  for (let row = 0; row < rowCount; row++) order[starts[row]] = row;
  for (let merge = 0; merge < rowCount - 1; merge++) {
    const top = above(Math.max(tree.heights[merge], tops[left[merge]], tops[right[merge]]));
    heights[Math.max(starts[left[merge]], starts[right[merge]]) - 1] = tops[rowCount + merge] = top;
  }
  return { order, heights };
}

/** The same joins, raised where needed to clear leaves that are trees themselves, `leafTops` high. */
export function raisedOver(heights: Float64Array, leafTops: number[]): Float64Array {
  const raised = heights.slice();
  // Both are kept at the two ends of each branch made so far.
  const [tops, otherEnd] = [leafTops.slice(), indices(leafTops.length)];
  for (const join of indices(heights.length).sort((a, b) => heights[a] - heights[b])) {
    const [first, last] = [otherEnd[join], otherEnd[join + 1]];
    raised[join] = tops[first] = tops[last] = above(Math.max(heights[join], tops[join], tops[join + 1]));
    [otherEnd[first], otherEnd[last]] = [last, first];
  }
  return raised;
}

/** The positions under the join that follows position `join`. */
export function branchAt(heights: Float64Array, join: number): { start: number; end: number } {
  let [start, end] = [join, join + 2];
  while (heights[start - 1] <= heights[join]) start--;
  while (heights[end - 1] <= heights[join]) end++;
  return { start, end };
}

/** Higher by too little to see, but enough to tell a parent from its child. */
export function above(height: number): number {
  return height * (1 + 2 * Number.EPSILON) + 1e-300;
}
