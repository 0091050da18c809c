import { indices } from './arrays';

/** Disjoint sets of indices. */
export class UnionFind {
  private readonly parents: Int32Array;
  private readonly sizes: Int32Array;

  constructor(count: number) {
    this.parents = indices(count);
    this.sizes = new Int32Array(count).fill(1);
  }

  find(index: number): number {
    const { parents } = this;
    while (parents[index] !== index) {
      parents[index] = parents[parents[index]];
      index = parents[index];
    }
    return index;
  }

  sizeOf(index: number): number {
    return this.sizes[this.find(index)];
  }

  /** Joins the sets of two indices, and gives the root of the result. */
  union(a: number, b: number): number {
    let [root, child] = [this.find(a), this.find(b)];
    if (root === child) return root;
    if (this.sizes[root] < this.sizes[child]) [root, child] = [child, root];
    this.parents[child] = root;
    this.sizes[root] += this.sizes[child];
    return root;
  }
}
