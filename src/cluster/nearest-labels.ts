import type { Compute } from '../compute/compute';
import { searchTree } from '../space/neighbors/search';
import { buildTree } from '../space/neighbors/tree';
import type { Space } from '../space/space';

/** Labels every row from some that are labelled already (two or more): each takes its nearest one's label. */
export function labelByNearest(
  space: Space,
  known: Int32Array,
  knownLabels: Int32Array,
  compute: Compute,
): Int32Array {
  const own = new Int32Array(space.rowCount);
  known.forEach((row, i) => (own[row] = knownLabels[i]));
  if (known.length === space.rowCount) return own;
  const labels = compute.scratch(() =>
    searchTree(buildTree(space, compute, known), 1, compute).rows.map((nearest) => own[nearest]),
  );
  known.forEach((row) => (labels[row] = own[row]));
  return labels;
}
