import { t } from '@vscode/l10n';
import type { Dendrogram } from '../../cluster/hierarchy/dendrogram';
import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import type { Notice } from '../../core/notice';
import { sampleIndices, seededRandom } from '../../core/random';
import { quantileInPlace } from '../../core/statistics';
import { orderClusters } from './order/cluster-order';
import type { LeafOrder } from './order/leaf-order';
import { exactRows } from './order/seriation';
import { orderTree } from './order/tree-order';
import { measureBlock, pairCost, type Space } from '../../space/space';
import { precomputed } from '../../space/stored';
import type { FittedClusters } from '../clusters/clusters';
import type { MatrixResult } from '../results';
import { clusterTree } from './method-tree';

/** What tiles and edges are drawn from, on shared memory. */
export interface Arrangement {
  /** The space's row at each position of the matrix. */
  order: Ints;
  /** How high each position joins the next. */
  heights: Floats;
  /** The space, with its distances stored if the rows are few. */
  shaded: Space;
  farthest: number;
}

export type MatrixLayout = Arrangement & Pick<MatrixResult, 'bands' | 'tileCells' | 'notices'>;

const SCALE_SAMPLE = 200;
/** The work that one tile may take, in `pairCost`'s units. */
const TILE_BUDGET = 3e7;

/** `tree` is the one that the clusters were cut from, if any. */
export function layOutMatrix(
  space: Space,
  clusters: FittedClusters,
  tree: Dendrogram | undefined,
  compute: Compute,
): MatrixLayout {
  const shaded = space.rowCount <= exactRows(space) ? precomputed(space, compute) : space;
  // Ordering copies rows about, and has no use for a wide table's coordinates.
  const { order, heights, notices } = orderRows(
    { ...shaded, coordinates: shaded.points },
    clusters,
    tree,
    compute,
  );
  const affordable = 2 ** Math.floor(Math.log2(TILE_BUDGET / pairCost(shaded)) / 2);
  return {
    order: compute.ints(order),
    heights: compute.floats(heights),
    shaded,
    farthest: farDistance(shaded, compute),
    bands: bandsOf(order, clusters),
    tileCells: Math.max(8, Math.min(256, affordable)),
    notices,
  };
}

function orderRows(
  space: Space,
  clusters: FittedClusters,
  tree: Dendrogram | undefined,
  compute: Compute,
): LeafOrder & { notices: Notice[] } {
  if (tree) {
    const message = t('The tree is the one that {0} built.', clusters.method.title);
    return { ...orderTree(space, tree, compute), notices: [{ code: 'method-tree', message }] };
  }
  const ordered = orderClusters(space, clusters.labels, clusterTree(clusters), compute);
  const message = t('The order and the tree within clusters are approximate: they go through landmark rows.');
  return { ...ordered, notices: ordered.isExact ? [] : [{ code: 'landmark-order', message }] };
}

function bandsOf(order: Int32Array, { labels, sizes }: FittedClusters): MatrixResult['bands'] {
  const bands: MatrixResult['bands'] = [];
  for (let start = 0; start < order.length; start = bands[bands.length - 1].end) {
    const label = labels[order[start]];
    bands.push({ cluster: label + 1, start, end: label < 0 ? order.length : start + sizes[label] });
  }
  return bands;
}

/** A distance that few pairs exceed. The largest would leave the colours to the outliers. */
function farDistance(space: Space, compute: Compute): number {
  return compute.scratch(() => {
    const size = Math.min(SCALE_SAMPLE, Math.ceil(Math.sqrt((4 * TILE_BUDGET) / pairCost(space))));
    const rows = compute.ints(sampleIndices(seededRandom(0), space.rowCount, size));
    const distances = measureBlock(space, rows, rows, compute.floats(rows.length ** 2), compute);
    return quantileInPlace(distances, 0.97) || quantileInPlace(distances, 1) || 1;
  });
}
