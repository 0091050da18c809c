import { groupByKey } from '../../../core/arrays';

/** Node v's edges are those from `starts[v]` up to `starts[v + 1]`. Each is listed at both its ends. */
export interface WeightedGraph {
  /** The rows that each node stands for. */
  sizes: Int32Array;
  starts: Int32Array;
  targets: Int32Array;
  weights: Float64Array;
}

/** Makes a node of each group, and adds up parallel edges. Nodes in a negative group are left out. */
export function contract(graph: WeightedGraph, groupOf: Int32Array, groupCount: number): WeightedGraph {
  const groups = groupByKey(groupOf, groupCount);
  let most = 0;
  for (const node of groups.members) most += graph.starts[node + 1] - graph.starts[node];
  const [sizes, starts] = [new Int32Array(groupCount), new Int32Array(groupCount + 1)];
  const [targets, weights] = [new Int32Array(most), new Float64Array(most)];
  const edgeTo = new Int32Array(groupCount).fill(-1);
  for (let group = 0, end = 0; group < groupCount; starts[++group] = end) {
    for (let member = groups.starts[group]; member < groups.starts[group + 1]; member++) {
      const node = groups.members[member];
      sizes[group] += graph.sizes[node];
      for (let edge = graph.starts[node]; edge < graph.starts[node + 1]; edge++) {
        const target = groupOf[graph.targets[edge]];
        if (target < 0 || target === group) continue;
        if (edgeTo[target] < starts[group]) targets[(edgeTo[target] = end++)] = target;
        weights[edgeTo[target]] += graph.weights[edge];
      }
    }
  }
  return { sizes, starts, targets, weights };
}

/** Some of the nodes, in the order given, and the edges among them. */
export function subgraph(graph: WeightedGraph, nodes: Int32Array): WeightedGraph {
  const places = new Int32Array(graph.sizes.length).fill(-1);
  nodes.forEach((node, place) => (places[node] = place));
  return contract(graph, places, nodes.length);
}

export function forEachEdge(
  { sizes, starts, targets, weights }: WeightedGraph,
  visit: (a: number, b: number, weight: number) => void,
): void {
  for (let node = 0; node < sizes.length; node++) {
    for (let edge = starts[node]; edge < starts[node + 1]; edge++)
      if (node < targets[edge]) visit(node, targets[edge], weights[edge]);
  }
}

/** Some edges' total weight, and their number. */
export interface Bundle {
  weight: number;
  count: number;
}

export function edgesAcross(graph: WeightedGraph, sides: Uint8Array): Bundle {
  const cut = { weight: 0, count: 0 };
  forEachEdge(graph, (a, b, weight) => {
    if (sides[a] === sides[b]) return;
    cut.weight += weight;
    cut.count++;
  });
  return cut;
}
