// Chameleon's second phase: two clusters belong together if the seam between them is like those within them.
import type { Compute } from '../../../compute/compute';
import type { Random } from '../../../core/random';
import type { Affinities } from './agglomerate';
import { bisect } from './bisect';
import type { Parts } from './chameleon-parts';
import { type Bundle, edgesAcross, forEachEdge, subgraph, type WeightedGraph } from './weighted-graph';

interface Cluster {
  nodes: Int32Array;
  /** The edges that its own bisection cuts. */
  seam: Bundle;
}

/** Relative interconnectivity, times relative closeness to the power `alpha`. */
export function mergeScore(a: Cluster, b: Cluster, between: Bundle, alpha: number): number {
  const meanWeight = ({ weight, count }: Bundle): number => weight / count;
  const shareOfA = a.nodes.length / (a.nodes.length + b.nodes.length);
  const interconnectivity = between.weight / ((a.seam.weight + b.seam.weight) / 2);
  const closeness =
    meanWeight(between) / (shareOfA * meanWeight(a.seam) + (1 - shareOfA) * meanWeight(b.seam));
  return interconnectivity * closeness ** alpha;
}

/** Above any true score. */
const CRUMB_SCORE = 1e9;

/** A crumb, of under `fewest` nodes, has no inside to judge by. It first joins what it is most strongly tied to. */
export function relateParts(
  graph: WeightedGraph,
  { members, partOf }: Parts,
  { alpha, fewest }: { alpha: number; fewest: number },
  random: Random,
  compute: Compute,
): Affinities {
  const describe = (nodes: Int32Array): Cluster => {
    if (nodes.length < fewest) return { nodes, seam: { weight: 0, count: 0 } };
    compute.checkpoint();
    const inside = subgraph(graph, nodes);
    return { nodes, seam: edgesAcross(inside, bisect(inside, random)) };
  };
  const clusters = members.map(describe);
  const borders = members.map(() => new Map<number, Bundle>());
  const addEdges = (a: number, b: number, { weight, count }: Bundle): void => {
    if (a === b) return;
    const border = borders[a].get(b) ?? { weight: 0, count: 0 };
    border.weight += weight;
    border.count += count;
    borders[a].set(b, border);
    borders[b].set(a, border);
  };
  forEachEdge(graph, (a, b, weight) => addEdges(partOf[a], partOf[b], { weight, count: 1 }));

  return {
    count: members.length,
    score(a, b) {
      const between = borders[a].get(b);
      if (!between) return 0;
      if (clusters[a].seam.count === 0 || clusters[b].seam.count === 0) return CRUMB_SCORE + between.weight;
      return mergeScore(clusters[a], clusters[b], between, alpha);
    },
    unite(kept, gone) {
      for (const [other, border] of borders[gone]) {
        borders[other].delete(gone);
        addEdges(kept, other, border);
      }
      clusters[kept] = describe(Int32Array.from([...clusters[kept].nodes, ...clusters[gone].nodes]));
    },
  };
}
