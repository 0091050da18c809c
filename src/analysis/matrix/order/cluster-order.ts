import type { Dendrogram } from '../../../cluster/hierarchy/dendrogram';
import type { Compute } from '../../../compute/compute';
import { groupByKey, indicesWhere, membersOf } from '../../../core/arrays';
import { extent, groupCount } from '../../../core/statistics';
import { pairCost, type Space, subspace } from '../../../space/space';
import { centralRow, type Run } from './landmarks';
import { above, type LeafOrder } from './leaf-order';
import { Seriation } from './seriation';
import { orderTree } from './tree-order';

/**
 * Keeps each cluster together, with similar ones side by side and the noise last. `clusterTree` has a leaf
 * for each cluster, and is followed if given.
 */
export function orderClusters(
  space: Space,
  labels: Int32Array,
  clusterTree: Dendrogram | undefined,
  compute: Compute,
): LeafOrder & { isExact: boolean } {
  const count = groupCount(labels);
  const groups = groupByKey(labels, count);
  const sampleSize = Math.floor(Math.min(200, Math.sqrt(2e7 / (count * pairCost(space)))));
  const runs = Array.from({ length: count }, (_, cluster): Run => {
    compute.checkpoint();
    const rows = membersOf(groups, cluster);
    return { rows, landmark: centralRow(space, rows, sampleSize, compute) };
  });

  const seriation = new Seriation(space, compute);
  const noise = indicesWhere(labels.length, (row) => labels[row] < 0);
  const share = 1 - noise.length / labels.length;
  const parts: LeafOrder[] = [];
  if (count > 0) {
    const outline = clusterTree && outlineOf(space, runs, clusterTree, compute);
    parts.push(compute.phase(0, share, () => seriation.orderRuns(runs, outline)));
  }
  if (noise.length > 0) {
    const before = parts.at(0)?.order.at(-1);
    parts.push(compute.phase(share, 1, () => seriation.orderRows(noise, { before })));
  }
  return { ...parts.reduce(joined), isExact: seriation.isExact };
}

function outlineOf(space: Space, runs: Run[], tree: Dendrogram, compute: Compute): LeafOrder {
  const landmarks = runs.map(({ landmark }) => landmark);
  const { order, heights } = compute.scratch(() =>
    orderTree(subspace(space, landmarks, compute), tree, compute),
  );
  return { order: order.map((cluster) => landmarks[cluster]), heights };
}

function joined(a: LeafOrder, b: LeafOrder): LeafOrder {
  const size = a.order.length + b.order.length;
  const [order, heights] = [new Int32Array(size), new Float64Array(size - 1)];
  order.set(a.order);
  order.set(b.order, a.order.length);
  heights.set(a.heights);
  heights.set(b.heights, a.order.length);
  heights[a.heights.length] = above(extent(heights)[1]);
  return { order, heights };
}
