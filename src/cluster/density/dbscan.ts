import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import type { Ints } from '../../compute/kernels';
import { Goal } from '../../compute/kernels/goal';
import { type Block, defineTask } from '../../compute/task';
import { indicesWhere } from '../../core/arrays';
import { treeOf } from '../../space/footprint';
import { growForest } from '../../space/neighbors/boruvka';
import type { DistinctTree } from '../../space/neighbors/distinct-tree';
import { forEachGroup, planPositions, type Queries, searcher } from '../../space/neighbors/queries';
import { reachFor } from '../../space/neighbors/radius';
import type { Tree } from '../../space/neighbors/tree';
import { defineClustering } from '../method';
import { noiseNotices } from '../noise';
import { neighborDistanceCurve } from './k-distance';
import { distinctTreeOf, minPointsParameter, suggestMinPoints, tooSlow } from './neighborhoods';
import { suggestEps } from './suggest-eps';

export const dbscan = defineClustering({
  id: 'dbscan',
  title: t('DBSCAN'),
  family: t('Density'),
  summary: t('Groups of any shape and of similar density. Rows in thin regions are left as noise.'),
  source: 'Ester, Kriegel, Sander and Xu 1996',
  needs: 'distance',
  cost: { time: 'n log n in few columns, n² d in many', memory: 'n' },
  parameters: {
    eps: {
      type: 'number',
      title: t('Radius'),
      summary: t(
        "How far a row's neighbourhood reaches. By default, at or near the knee of the k-distance curve.",
      ),
      min: 0,
    },
    minPoints: minPointsParameter,
  },
  objection: (space, { minPoints = suggestMinPoints(space) }, compute) =>
    tooSlow(t('DBSCAN'), space, minPoints, compute),
  footprint: ({ space, distinct }) => [
    treeOf(space, distinct),
    { count: distinct, shared: 44, plain: 20 },
    { count: space.rowCount, plain: 8 },
  ],
  run(input, settings, compute) {
    const { space } = input;
    const minPoints = settings.minPoints ?? suggestMinPoints(space);
    const distinct = compute.phase(0, 0.1, () => distinctTreeOf(input, compute));
    // A row is its own nearest, so a curve of rank 1 would be flat.
    const rank = Math.min(Math.max(2, minPoints), space.rowCount);
    const heights = compute.phase(0.1, 0.2, () =>
      input.cached(['k-distance', rank], () => neighborDistanceCurve(distinct, rank, compute)),
    );
    const eps = settings.eps ?? compute.phase(0.2, 0.4, () => suggestEps(input, heights, rank, compute));
    const { labels } = compute.phase(0.4, 1, () => fitDbscan(distinct, eps, minPoints, compute));
    return {
      labels,
      chosen: { eps, minPoints },
      plot: { kind: 'k-distance', rank, heights, cut: { parameter: 'eps', replaces: [], height: eps } },
      notices: noiseNotices(labels, minPoints, t('Every row is noise. Raise eps, or lower minPoints.')),
    };
  },
});

interface Neighborhoods {
  tree: Tree;
  copies: Ints;
  minPoints: number;
  reach: number;
  queries: Queries;
}

/**
 * Clusters are numbered by their first core row, and a border row goes to the first that reaches it, as when the
 * rows are scanned in order. No search goes on past `minPoints` rows, so a wide radius costs no more than a narrow one.
 */
export function fitDbscan(
  { tree, copies, pointOf }: DistinctTree,
  eps: number,
  minPoints: number,
  compute: Compute,
): { labels: Int32Array; isCore: (row: number) => boolean } {
  return compute.scratch(() => {
    const pointCount = copies.length;
    const reach = reachFor(tree.space, eps, compute);
    const around = (holds: (point: number) => boolean): Neighborhoods => {
      const queries = planPositions(tree, indicesWhere(pointCount, holds), 1, compute);
      return { tree, copies, minPoints, reach, queries };
    };

    const sizes = compute.ints(copies);
    const uncounted = around((point) => copies[point] < minPoints);
    compute.phase(0, 0.4, () =>
      compute.parallel(
        countNeighbors,
        { ...uncounted, sizes },
        uncounted.queries.groupCount,
        uncounted.queries.blockSize,
      ),
    );

    // Under a floor just short of the reach, any edge within the radius is as good as the shortest.
    const floors = compute.floats(pointCount);
    for (let point = 0; point < pointCount; point++)
      floors[point] = sizes[point] < minPoints ? Infinity : reach * (1 - 1e-9);
    const { components } = compute.phase(0.4, 0.9, () => growForest(tree, floors, reach, compute));

    const numbers = new Int32Array(pointCount).fill(-1);
    const coreLabels = compute.ints(pointCount).fill(-1);
    for (let row = 0, clusterCount = 0; row < pointOf.length; row++) {
      const point = pointOf[row];
      if (sizes[point] < minPoints) continue;
      if (numbers[components[point]] < 0) numbers[components[point]] = clusterCount++;
      coreLabels[point] = numbers[components[point]];
    }

    const labels = compute.ints(coreLabels);
    const fringe = around((point) => sizes[point] < minPoints && sizes[point] > copies[point]);
    compute.phase(0.9, 1, () =>
      compute.parallel(
        labelBorders,
        { ...fringe, coreLabels, labels },
        fringe.queries.groupCount,
        fringe.queries.blockSize,
      ),
    );
    const counted = sizes.slice();
    return {
      labels: pointOf.map((point) => labels[point]),
      isCore: (row) => counted[pointOf[row]] >= minPoints,
    };
  });
}

const countNeighbors = defineTask('dbscan.count', (work: Neighborhoods & { sizes: Ints }, block, compute) =>
  forEachNeighbor(work, block, compute, (point, other) => (work.sizes[point] += work.copies[other])),
);

const labelBorders = defineTask(
  'dbscan.borders',
  ({ coreLabels, labels, ...work }: Neighborhoods & { coreLabels: Ints; labels: Ints }, block, compute) =>
    forEachNeighbor(work, block, compute, (point, other) => {
      const label = coreLabels[other];
      if (label >= 0 && (labels[point] < 0 || label < labels[point])) labels[point] = label;
    }),
);

/** Visits the other points within reach of each query: all of them, or enough to make it a core. */
function forEachNeighbor(
  { tree, minPoints, reach, queries }: Neighborhoods,
  block: Block,
  compute: Compute,
  visit: (point: number, other: number) => void,
): void {
  const count = Math.min(minPoints - 1, tree.rows.length);
  const { search, reaches, rows } = searcher(tree, Goal.Within, count, compute);
  reaches.fill(reach);
  forEachGroup(queries, block, (group) => {
    search(group);
    for (let i = 0; i < group.length; i++) {
      for (let at = i * count; at < (i + 1) * count && rows[at] >= 0; at++) visit(group[i], rows[at]);
    }
  });
}
