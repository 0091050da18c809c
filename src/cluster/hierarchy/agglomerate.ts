import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { indices } from '../../core/arrays';
import { findNeighbors } from '../../space/neighbors/neighbors';
import type { Space } from '../../space/space';
import type { Edges } from './dendrogram';
import { NodeQueue } from './queue';

/** The clusters still to be merged, side by side in places 0 up to `count`. */
export interface Clusters {
  count: number;
  /** Numbered as in a dendrogram, so an older cluster has a lower node. */
  nodes: Ints;
  sizes: Floats;
}

/** A cluster's cheapest partners as nodes, and what merging with each costs, in rising order. */
export interface Shortlist {
  partners: Ints;
  costs: Floats;
}

/** How the cost of merging two clusters is found. */
export interface Linker {
  /** Whether costs are the squares of heights. */
  isSquared: boolean;
  /** Whether two points that stand for several rows cost more than their distance. */
  growsWithSize: boolean;
  /** Fills an empty shortlist for the cluster at `place`, from the clusters older than it. */
  shortlist(place: number, list: Shortlist): void;
  /** Leaves the union at `kept`, the lower place, and moves the last cluster to `freed`. `Clusters` follows after. */
  merge(kept: number, freed: number): void;
}

const SHORTLIST = 8;
const NONE = -1;

/**
 * Merges the cheapest pair of clusters until one is left, after Müllner (2011). Each pair is watched by its
 * younger cluster. Older ones only ever vanish, so the first survivor on a shortlist is still the cheapest, and a
 * spent list bounds the cost from below until that bound's turn comes.
 */
export function agglomerate(space: Space, clusters: Clusters, linker: Linker, compute: Compute): Edges {
  const { rowCount } = space;
  const nodeCount = 2 * rowCount - 1;
  const lists = {
    partners: compute.ints(nodeCount * SHORTLIST),
    costs: compute.floats(nodeCount * SHORTLIST),
  };
  const { partners, costs } = lists;
  compute.phase(0, 0.15, () => listNeighbors(space, clusters, linker, lists, compute));

  const queue = new NodeQueue(nodeCount);
  const cursors = indices(nodeCount).map((node) => node * SHORTLIST);
  const placeOf = indices(nodeCount);
  const rowOf = indices(nodeCount);
  const isLive = (node: number): boolean => node !== NONE && placeOf[node] !== NONE;
  const relist = (node: number): void => {
    compute.checkpoint();
    const start = (cursors[node] = node * SHORTLIST);
    linker.shortlist(placeOf[node], {
      partners: partners.subarray(start, start + SHORTLIST).fill(NONE),
      costs: costs.subarray(start, start + SHORTLIST).fill(Infinity),
    });
    queue.push(node, costs[start]);
  };
  for (let node = 0; node < rowCount; node++) queue.push(node, costs[cursors[node]]);

  const [from, to] = [new Int32Array(rowCount - 1), new Int32Array(rowCount - 1)];
  const weights = new Float64Array(rowCount - 1);
  while (clusters.count > 1) {
    const node = queue.pop();
    if (!isLive(node)) continue;
    const partner = partners[cursors[node]];
    if (!isLive(partner)) {
      if (++cursors[node] % SHORTLIST === 0) relist(node);
      else queue.push(node, costs[cursors[node]]);
      continue;
    }

    const merge = rowCount - clusters.count;
    const union = rowCount + merge;
    from[merge] = rowOf[union] = rowOf[node];
    to[merge] = rowOf[partner];
    weights[merge] = linker.isSquared ? Math.sqrt(costs[cursors[node]]) : costs[cursors[node]];
    const [kept, freed] = [
      Math.min(placeOf[node], placeOf[partner]),
      Math.max(placeOf[node], placeOf[partner]),
    ];
    linker.merge(kept, freed);
    uniteClusters(clusters, kept, freed, union);
    placeOf[clusters.nodes[freed]] = freed;
    placeOf[node] = placeOf[partner] = NONE;
    placeOf[union] = kept;
    relist(union);
    if (merge % 64 === 0) compute.progress(1 - 0.85 * (clusters.count / rowCount) ** 2);
  }
  return { from, to, weights };
}

function uniteClusters(clusters: Clusters, kept: number, freed: number, union: number): void {
  const { nodes, sizes } = clusters;
  const last = --clusters.count;
  nodes[kept] = union;
  sizes[kept] += sizes[freed];
  nodes[freed] = nodes[last];
  sizes[freed] = sizes[last];
}

/** The first shortlists come from the neighbour search, which measures few of the pairs. */
function listNeighbors(
  space: Space,
  { sizes }: Clusters,
  linker: Linker,
  lists: Shortlist,
  compute: Compute,
): void {
  lists.partners.fill(NONE);
  lists.costs.fill(Infinity);
  compute.scratch(() => {
    const { count, rows, distances } = findNeighbors(space, Math.min(SHORTLIST, space.rowCount - 1), compute);
    for (let row = 0; row < space.rowCount; row++) {
      for (let rank = 0; rank < count; rank++) {
        const [at, neighbor, distance] = [
          row * SHORTLIST + rank,
          rows[row * count + rank],
          distances[row * count + rank],
        ];
        const cost = linker.isSquared ? distance * distance : distance;
        if (linker.growsWithSize && sizes[row] + sizes[neighbor] > 2) {
          // From here on the distance is only a bound.
          lists.costs.fill(cost, at, (row + 1) * SHORTLIST);
          break;
        }
        lists.partners[at] = neighbor;
        lists.costs[at] = cost;
      }
    }
  });
}
