import { type Dendrogram, nodeSize } from '../../../cluster/hierarchy/dendrogram';
import type { Compute } from '../../../compute/compute';
import { type Flips, layFlat, nodeStarts } from './leaf-order';

/** What it costs each row to come first, and to come last. */
export interface EndCosts {
  first?: ArrayLike<number>;
  last?: ArrayLike<number>;
}

/**
 * Of all the ways to draw a tree, the one with the least summed distance between neighbouring leaves
 * (Bar-Joseph, Gifford and Jaakkola 2001). `matrix` holds every distance. Its time is cubic in the rows.
 */
export function optimalFlips(
  tree: Dendrogram,
  matrix: ArrayLike<number>,
  { first, last }: EndCosts,
  compute: Compute,
): Flips {
  const flips = new Uint8Array(tree.rowCount - 1);
  if (flips.length === 0) return flips;
  const paths = new Paths(tree, matrix, compute);
  const { order } = paths;
  const root = 2 * tree.rowCount - 2;
  const [start, end] = cheapestPair(
    paths.spanOf(root),
    (i) => paths.farEnds(root, i),
    (i, j) => {
      return paths.cost(i, j) + (first?.[order[i]] ?? 0) + (last?.[order[j]] ?? 0);
    },
  );

  const pending = [[root, start, end]];
  for (const [node, i, j] of pending) {
    const merge = node - tree.rowCount;
    if (merge < 0) continue;
    flips[merge] = Number(i > j);
    const [a, b] = i > j ? [tree.right[merge], tree.left[merge]] : [tree.left[merge], tree.right[merge]];
    const [k, l] = cheapestPair(
      paths.farEnds(a, i),
      () => paths.farEnds(b, j),
      (k, l) => {
        return paths.cost(i, k) + paths.distance(k, l) + paths.cost(l, j);
      },
    );
    pending.push([a, i, k], [b, l, j]);
  }
  return flips;
}

/** From the first up to, but without, the second. */
type Span = [number, number];

function cheapestPair(
  [start, end]: Span,
  partnersOf: (i: number) => Span,
  costOf: (i: number, j: number) => number,
): [number, number] {
  let [best, least]: [[number, number], number] = [[start, partnersOf(start)[0]], Infinity];
  for (let i = start; i < end; i++) {
    const [from, to] = partnersOf(i);
    for (let j = from; j < to; j++) {
      const cost = costOf(i, j);
      if (cost < least) [best, least] = [[i, j], cost];
    }
  }
  return best;
}

/** The shortest way through each branch between any two of its leaves. Leaves go by their unflipped positions. */
class Paths {
  readonly order: Int32Array;
  private readonly size: number;
  private readonly starts: Int32Array;
  private readonly distances: Float64Array;
  private readonly costs: Float64Array;
  /** The shortest way from one leaf through its own branch, and on to each leaf of the next. */
  private readonly crossings: Float64Array;

  constructor(
    private readonly tree: Dendrogram,
    matrix: ArrayLike<number>,
    compute: Compute,
  ) {
    const size = (this.size = tree.rowCount);
    const order = (this.order = layFlat(tree).order);
    this.starts = nodeStarts(tree);
    this.distances = new Float64Array(size * size);
    this.costs = new Float64Array(size * size);
    this.crossings = new Float64Array(size);
    for (let i = 0; i < size; i++)
      for (let j = 0; j < size; j++) this.distances[i * size + j] = matrix[order[i] * size + order[j]];
    tree.left.forEach((a, merge) => {
      compute.checkpoint();
      const [start, end] = this.spanOf(a);
      for (let i = start; i < end; i++) this.join(a, tree.right[merge], i);
    });
  }

  cost(i: number, j: number): number {
    return this.costs[i * this.size + j];
  }

  distance(i: number, j: number): number {
    return this.distances[i * this.size + j];
  }

  spanOf(node: number): Span {
    return [this.starts[node], this.starts[node] + nodeSize(this.tree, node)];
  }

  /** Where a way through a branch can end if it starts at a leaf: in the branch's other half. */
  farEnds(node: number, leaf: number): Span {
    if (node < this.size) return this.spanOf(node);
    const right = this.tree.right[node - this.size];
    return this.spanOf(leaf < this.starts[right] ? right : this.tree.left[node - this.size]);
  }

  /** Finds the ways from leaf `i` of branch `a` to every leaf of branch `b`. */
  private join(a: number, b: number, i: number): void {
    const { size, costs, distances, crossings } = this;
    const [start, end] = this.spanOf(b);
    const [firstExit, endExit] = this.farEnds(a, i);
    for (let l = start; l < end; l++)
      crossings[l] = leastSum(costs, i * size, distances, l * size, firstExit, endExit);
    for (let j = start; j < end; j++) {
      const entries = this.farEnds(b, j);
      costs[i * size + j] = costs[j * size + i] = leastSum(
        crossings,
        0,
        costs,
        j * size,
        entries[0],
        entries[1],
      );
    }
  }
}

function leastSum(
  a: Float64Array,
  atA: number,
  b: Float64Array,
  atB: number,
  start: number,
  end: number,
): number {
  let least = Infinity;
  for (let k = start; k < end; k++) {
    const sum = a[atA + k] + b[atB + k];
    if (sum < least) least = sum;
  }
  return least;
}
