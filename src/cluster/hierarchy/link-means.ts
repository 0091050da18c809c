import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { indices } from '../../core/arrays';
import { findNeighbors } from '../../space/neighbors/neighbors';
import { type Sketches, sketchPoints } from '../../space/neighbors/sketches';
import type { Space } from '../../space/space';
import type { Edges } from './dendrogram';
import { NodeQueue } from './queue';

/** The clusters still to be merged, side by side in places 0 up to `count`. The space's points are their means. */
interface Clusters {
  space: Space;
  count: number;
  /** Numbered as in a dendrogram, so an older cluster has a lower node. */
  nodes: Ints;
  sizes: Floats;
  sketches: Sketches;
  work: Floats;
}

/** For each node, its cheapest partners and the squared height of merging with each, in rising order. */
interface Shortlists {
  partners: Ints;
  costs: Floats;
}

const SHORTLIST = 8;
const NONE = -1;

/**
 * Ward's and centroid linkage, in linear memory. Each point, all numbers, stands for `sizes` rows. Both are used up.
 *
 * The cheapest pair is merged each time, after Müllner (2011). A pair is watched by its younger cluster. Older ones
 * only ever vanish, so the first survivor on a shortlist is still the cheapest, and a spent list bounds the cost
 * from below until that bound's turn comes.
 */
export function linkByMeans(space: Space, sizes: Floats, isWard: boolean, compute: Compute): Edges {
  const { rowCount, ruler, points } = space;
  const nodeCount = 2 * rowCount - 1;
  const { partners, costs } = compute.phase(0, 0.2, () => firstShortlists(space, sizes, isWard, compute));
  const sketches = sketchPoints(points, ruler, compute);
  const nodes = compute.ints(indices(rowCount));
  const work = compute.floats(24 + sketches.width);
  const clusters = { space, count: rowCount, nodes, sizes, sketches, work };

  const queue = new NodeQueue(nodeCount);
  const cursors = indices(nodeCount).map((node) => node * SHORTLIST);
  const placeOf = indices(nodeCount);
  const rowOf = indices(nodeCount);
  const isLive = (node: number): boolean => node !== NONE && placeOf[node] !== NONE;
  const relist = (node: number): void => {
    compute.checkpoint();
    const start = (cursors[node] = node * SHORTLIST);
    compute.kernels.shortlistPartners(
      ruler,
      points.values,
      sizes,
      nodes,
      clusters.count,
      sketches.panels,
      sketches.frame,
      sketches.width,
      isWard,
      placeOf[node],
      partners.subarray(start, start + SHORTLIST).fill(NONE),
      costs.subarray(start, start + SHORTLIST).fill(Infinity),
      SHORTLIST,
      work,
    );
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
    weights[merge] = Math.sqrt(costs[cursors[node]]);
    const [kept, freed] = [
      Math.min(placeOf[node], placeOf[partner]),
      Math.max(placeOf[node], placeOf[partner]),
    ];
    uniteClusters(clusters, kept, freed, union, compute);
    placeOf[nodes[freed]] = freed;
    placeOf[node] = placeOf[partner] = NONE;
    placeOf[union] = kept;
    relist(union);
    if (merge % 64 === 0) compute.progress(1 - 0.8 * (clusters.count / rowCount) ** 2);
  }
  return { from, to, weights };
}

/** Leaves the union at `kept`, the lower place, and moves the last cluster to `freed`. */
function uniteClusters(
  clusters: Clusters,
  kept: number,
  freed: number,
  union: number,
  compute: Compute,
): void {
  const { space, nodes, sizes, sketches, work } = clusters;
  const { values: means, stride } = space.points;
  nodes[kept] = union;
  sizes[kept] += sizes[freed];
  const share = sizes[freed] / sizes[kept];
  for (let slot = 0; slot < stride; slot++) {
    means[kept * stride + slot] += share * (means[freed * stride + slot] - means[kept * stride + slot]);
  }

  const last = --clusters.count;
  nodes[freed] = nodes[last];
  sizes[freed] = sizes[last];
  means.copyWithin(freed * stride, last * stride, (last + 1) * stride);
  const { frame, width, panels } = sketches;
  for (const place of [kept, freed])
    compute.kernels.sketchPanels(space.ruler, frame, means, place, place + 1, width, work, panels);
}

/** The points' shortlists come from the neighbour search, which measures few of the pairs. */
function firstShortlists(space: Space, sizes: Floats, isWard: boolean, compute: Compute): Shortlists {
  const partners = compute.ints(2 * space.rowCount * SHORTLIST).fill(NONE);
  const costs = compute.floats(partners.length).fill(Infinity);
  compute.scratch(() => {
    const { count, rows, distances } = findNeighbors(space, Math.min(SHORTLIST, space.rowCount - 1), compute);
    for (let row = 0; row < space.rowCount; row++) {
      for (let rank = 0, at = row * SHORTLIST; rank < count; rank++, at++) {
        const neighbor = rows[row * count + rank];
        costs.fill(distances[row * count + rank] ** 2, at, (row + 1) * SHORTLIST);
        // Ward's cost grows with the sizes, so from here on the distance is only a bound.
        if (isWard && sizes[row] + sizes[neighbor] > 2) break;
        partners[at] = neighbor;
      }
    }
  });
  return { partners, costs };
}
