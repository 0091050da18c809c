// Chameleon's first phase: the graph of nearest neighbours, cut into many small parts.
import type { Compute } from '../../../compute/compute';
import { argMax, groupByKey, indices, membersOf } from '../../../core/arrays';
import type { Random } from '../../../core/random';
import { mean } from '../../../core/statistics';
import { UnionFind } from '../../../core/union-find';
import { findNeighbors } from '../../../space/neighbors/neighbors';
import type { Space } from '../../../space/space';
import { bisect } from './bisect';
import { partitionOf } from './join-pieces';
import { contract, forEachEdge, subgraph, type WeightedGraph } from './weighted-graph';

/** Similarity halves at this share of the mean distance between neighbours, whatever the units. */
const HALF_SIMILAR = 0.3;

/** Joins each row to its nearest, by their similarity. Two rows that list each other are joined twice as strongly. */
export function similarityGraph(space: Space, count: number, compute: Compute): WeightedGraph {
  const { rowCount } = space;
  const { rows, distances } = findNeighbors(space, count, compute);
  const halfway = HALF_SIMILAR * mean(distances) || 1;
  // Entry 2i is the i-th listing as its owner sees it, and entry 2i + 1 as the neighbour does.
  const ends = indices(2 * rows.length).map((end) =>
    end % 2 ? rows[end >> 1] : Math.floor(end / 2 / count),
  );
  const { members, starts } = groupByKey(ends, rowCount);
  const listings = {
    sizes: new Int32Array(rowCount).fill(1),
    starts,
    targets: members.map((end) => ends[end ^ 1]),
    weights: new Float64Array(members).map((end) => halfway / (halfway + distances[end >> 1])),
  };
  return contract(listings, indices(rowCount), rowCount);
}

export interface Parts {
  members: Int32Array[];
  partOf: Int32Array;
}

/** Bisects the largest part until there are `fewest` parts and none has over `most` nodes. Each is connected. */
export function cutIntoParts(
  graph: WeightedGraph,
  { most, fewest }: { most: number; fewest: number },
  random: Random,
  compute: Compute,
): Parts {
  const nodeCount = graph.sizes.length;
  const parts = connectedParts(graph, new Uint8Array(nodeCount));
  for (;;) {
    const place = argMax(parts.map(({ length }) => length));
    const nodes = parts[place];
    if (nodes.length <= most && parts.length >= fewest) break;
    compute.progress(Math.min(1, most / nodes.length));
    const inside = subgraph(graph, nodes);
    const halves = connectedParts(inside, bisect(inside, random));
    parts.splice(place, 1, ...halves.map((half) => half.map((node) => nodes[node])));
  }
  const partOf = new Int32Array(nodeCount);
  parts.forEach((nodes, part) => nodes.forEach((node) => (partOf[node] = part)));
  return { members: parts, partOf };
}

function connectedParts(graph: WeightedGraph, sides: Uint8Array): Int32Array[] {
  const joined = new UnionFind(sides.length);
  forEachEdge(graph, (a, b) => sides[a] === sides[b] && joined.union(a, b));
  const { labels, k } = partitionOf(indices(sides.length).map((node) => joined.find(node)));
  const groups = groupByKey(labels, k);
  return Array.from({ length: k }, (_, part) => membersOf(groups, part));
}
