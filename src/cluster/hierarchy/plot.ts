import type { DendrogramPlot } from '../plots';
import { type Dendrogram, nodeSize } from './dendrogram';

const MOST_ROWS_SHOWN = 150;
const BRANCHES_SHOWN = 100;

/** The last merges of the tree, with the cut at `height`. */
export function plotDendrogram(tree: Dendrogram, height: number | null): DendrogramPlot {
  const { rowCount, left, right, heights } = tree;
  const leafCount = rowCount <= MOST_ROWS_SHOWN ? rowCount : BRANCHES_SHOWN;
  const firstMerge = rowCount - leafCount;
  const branchesUnder = (node: number): number[] =>
    node < rowCount + firstMerge
      ? [node]
      : [...branchesUnder(left[node - rowCount]), ...branchesUnder(right[node - rowCount])];
  const branches = branchesUnder(2 * rowCount - 2);
  const child = (node: number): number =>
    node < rowCount + firstMerge ? branches.indexOf(node) : leafCount + node - rowCount - firstMerge;
  return {
    kind: 'dendrogram',
    leaves: branches.map((node) => ({ size: nodeSize(tree, node), row: innerRow(tree, node) })),
    merges: Array.from(heights.subarray(firstMerge), (mergeHeight, i) => ({
      left: child(left[firstMerge + i]),
      right: child(right[firstMerge + i]),
      height: mergeHeight,
    })),
    cut: { parameter: 'threshold', replaces: ['k'], height },
  };
}

/** Following the larger child leads into the bulk of a branch, and not to a straggler. */
function innerRow(tree: Dendrogram, node: number): number {
  const { rowCount, left, right } = tree;
  while (node >= rowCount) {
    const [a, b] = [left[node - rowCount], right[node - rowCount]];
    node = nodeSize(tree, a) >= nodeSize(tree, b) ? a : b;
  }
  return node;
}
