import { float, setFloat } from './arrays';

/**
 * Adds to each row's total the value of the leaf that it reaches in each tree. A tree is complete, in heap order
 * from node 1. A node is 32 bytes: the float64 bounds of the values that go to its second child, and as int32 the
 * byte offset of its slot in a row. A leaf holds its value in place of the bounds.
 */
export function addLeafValues(
  trees: usize,
  treeCount: i32,
  depth: i32,
  rows: usize,
  rowCount: i32,
  stride: i32,
  totals: usize,
): void {
  const rowBytes = (<usize>stride) << 3;
  for (let index = 0; index < treeCount; index++) {
    const tree = trees + ((<usize>index) << (depth + 6));
    let row = 0;
    // Each step waits for the one before, so four rows walk at once.
    for (; row + 4 <= rowCount; row += 4) {
      const first = rows + <usize>row * rowBytes;
      const second = first + rowBytes;
      const third = second + rowBytes;
      const fourth = third + rowBytes;
      let a: usize = 32;
      let b = a;
      let c = a;
      let d = a;
      for (let level = 0; level < depth; level++) {
        a = descend(tree, a, first);
        b = descend(tree, b, second);
        c = descend(tree, c, third);
        d = descend(tree, d, fourth);
      }
      addLeaf(totals, row, tree + a);
      addLeaf(totals, row + 1, tree + b);
      addLeaf(totals, row + 2, tree + c);
      addLeaf(totals, row + 3, tree + d);
    }
    for (; row < rowCount; row++) {
      let node: usize = 32;
      for (let level = 0; level < depth; level++) node = descend(tree, node, rows + <usize>row * rowBytes);
      addLeaf(totals, row, tree + node);
    }
  }
}

// @inline
function descend(tree: usize, node: usize, row: usize): usize {
  const value = v128.load64_splat(row + <usize>load<i32>(tree + node, 16));
  // Within the bounds, a value has reached the lower one and not the upper.
  const reached = i64x2.bitmask(f64x2.le(v128.load(tree + node), value));
  return (node << 1) + ((<usize>((reached + 1) & 2)) << 4);
}

// @inline
function addLeaf(totals: usize, row: i32, leaf: usize): void {
  setFloat(totals, row, float(totals, row) + load<f64>(leaf));
}
