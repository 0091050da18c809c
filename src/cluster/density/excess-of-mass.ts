import { type Dendrogram, nodeSize } from '../hierarchy/dendrogram';

/** A branch from where it parts from its sibling to where it splits or fades. Density is 1 / height. */
interface Branch {
  parent: number;
  birth: number;
  /** The density that each of its rows reaches in it, beyond its birth, added up. */
  mass: number;
}

/** Labels the rows by the branches, none inside another and none the whole tree, that hold the most mass. */
export function mostStableClusters(tree: Dendrogram, minSize: number): Int32Array {
  const { branches, branchOf } = condense(tree, minSize);
  const massBelow = new Float64Array(branches.length);
  const isKept = new Uint8Array(branches.length);
  for (let branch = branches.length - 1; branch > 0; branch--) {
    const { parent, mass } = branches[branch];
    isKept[branch] = Number(mass >= massBelow[branch]);
    massBelow[parent] += Math.max(mass, massBelow[branch]);
  }
  const labels = new Int32Array(branches.length).fill(-1);
  for (let branch = 1, count = 0; branch < branches.length; branch++) {
    const inherited = labels[branches[branch].parent];
    labels[branch] = inherited < 0 && isKept[branch] ? count++ : inherited;
  }
  return branchOf.slice(0, tree.rowCount).map((branch) => labels[branch]);
}

/** Walks down the tree. Only a split into two parts of `minSize` makes branches; smaller parts just fall away. */
function condense(tree: Dendrogram, minSize: number): { branches: Branch[]; branchOf: Int32Array } {
  const { rowCount, left, right, heights } = tree;
  const branches: Branch[] = [{ parent: -1, birth: 0, mass: 0 }];
  const branchOf = new Int32Array(2 * rowCount - 1);
  const hasFallen = new Uint8Array(2 * rowCount - 1);
  for (let merge = rowCount - 2; merge >= 0; merge--) {
    const branch = branchOf[rowCount + merge];
    const density = 1 / heights[merge];
    // Rows at no distance from each other can't be parted.
    const splits =
      heights[merge] > 0 && Math.min(nodeSize(tree, left[merge]), nodeSize(tree, right[merge])) >= minSize;
    for (let side = 0; side < 2; side++) {
      const child = side === 0 ? left[merge] : right[merge];
      const size = nodeSize(tree, child);
      branchOf[child] = splits ? branches.push({ parent: branch, birth: density, mass: 0 }) - 1 : branch;
      hasFallen[child] = Number(size < minSize);
      if (!hasFallen[rowCount + merge] && (splits || size < minSize))
        branches[branch].mass += size * (density - branches[branch].birth);
    }
  }
  return { branches, branchOf };
}
