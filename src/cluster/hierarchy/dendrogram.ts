import { indices } from '../../core/arrays';
import { UnionFind } from '../../core/union-find';

/**
 * Merges in order of joining, numbered as in SciPy: a node below `rowCount` is a row, and node `rowCount + i` is
 * made by merge i. Heights rise, except where centroid linkage or CURE inverts them.
 */
export interface Dendrogram {
  rowCount: number;
  left: Int32Array;
  right: Int32Array;
  heights: Float64Array;
  /** The rows under each merge. */
  sizes: Int32Array;
  /** Where the tree was built on groups of rows, how many. It can't be cut into more clusters. */
  groupCount?: number;
}

/** The links of a tree that spans the rows. Each joins the cluster of one row to that of another. */
export interface Edges {
  from: Int32Array;
  to: Int32Array;
  weights: Float64Array;
}

export interface Link {
  from: number;
  to: number;
  height: number;
}

export function edgesOf(links: Link[]): Edges {
  return {
    from: Int32Array.from(links, ({ from }) => from),
    to: Int32Array.from(links, ({ to }) => to),
    weights: Float64Array.from(links, ({ height }) => height),
  };
}

/** Merges along the edges, in the order given. */
export function dendrogramFromEdges({ from, to, weights }: Edges): Dendrogram {
  const rowCount = weights.length + 1;
  const [left, right, sizes] = [0, 1, 2].map(() => new Int32Array(weights.length));
  const clusters = new UnionFind(rowCount);
  const nodeOf = indices(rowCount);
  for (let merge = 0; merge < weights.length; merge++) {
    const a = nodeOf[clusters.find(from[merge])];
    const b = nodeOf[clusters.find(to[merge])];
    const root = clusters.union(from[merge], to[merge]);
    left[merge] = Math.min(a, b);
    right[merge] = Math.max(a, b);
    sizes[merge] = clusters.sizeOf(root);
    nodeOf[root] = rowCount + merge;
  }
  return { rowCount, left, right, heights: Float64Array.from(weights), sizes };
}

/** The same for edges that span groups of rows. The rows of a group join first, at no height. */
export function dendrogramFromGroups(edges: Edges, groupOf: Int32Array): Dendrogram {
  const [from, to] = [new Int32Array(groupOf.length - 1), new Int32Array(groupOf.length - 1)];
  const weights = new Float64Array(groupOf.length - 1);
  const firstRows = new Int32Array(groupOf.reduce((last, group) => Math.max(last, group)) + 1).fill(-1);
  let merge = 0;
  groupOf.forEach((group, row) => {
    if (firstRows[group] < 0) firstRows[group] = row;
    else [from[merge], to[merge++]] = [row, firstRows[group]];
  });
  edges.weights.forEach((weight, edge) => {
    from[merge] = firstRows[edges.from[edge]];
    to[merge] = firstRows[edges.to[edge]];
    weights[merge++] = weight;
  });
  return { ...dendrogramFromEdges({ from, to, weights }), groupCount: edges.weights.length + 1 };
}

/** The rows under a node. */
export function nodeSize({ rowCount, sizes }: Dendrogram, node: number): number {
  return node < rowCount ? 1 : sizes[node - rowCount];
}
