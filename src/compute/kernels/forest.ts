import { float, int, setFloat } from './arrays';

/**
 * Adds to each row's total the value of the leaf that it reaches in each tree. `places` is room for an int32 a row.
 * A node is two float64 bounds and four int32: the address of the next node for a value below the bounds, that for
 * one within them, the byte offset of its slot in a row, and the address for a value above. A leaf leads to itself,
 * and has its value in place of the lower bound.
 */
export function addLeafValues(
  roots: usize,
  treeCount: i32,
  depth: i32,
  rows: usize,
  rowCount: i32,
  stride: i32,
  places: usize,
  totals: usize,
): void {
  const rowBytes = (<usize>stride) << 3;
  const end = places + ((<usize>rowCount) << 2);
  for (let tree = 0; tree < treeCount; tree++) {
    const root = <usize>int(roots, tree);
    // Each step of a row waits for the one before, so all the rows go down together.
    for (let at = places, row = rows; at < end; at += 4, row += rowBytes)
      store<usize>(at, descend(descend(root, row), row));
    for (let level = 2; level < depth; level += 2) {
      for (let at = places, row = rows; at < end; at += 4, row += rowBytes)
        store<usize>(at, descend(descend(load<usize>(at), row), row));
    }
    for (let row = 0; row < rowCount; row++)
      setFloat(totals, row, float(totals, row) + load<f64>(<usize>int(places, row)));
  }
}

// @inline
function descend(node: usize, row: usize): usize {
  const value = v128.load64_splat(row + load<usize>(node, 24));
  const boundsReached = <usize>i64x2.bitmask(f64x2.le(v128.load(node), value));
  return load<usize>(node + (boundsReached << 2), 16);
}
