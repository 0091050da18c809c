import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { countKeys, indicesWhere } from '../../core/arrays';
import { InputError } from '../../core/errors';
import { formatCount } from '../../core/wording';
import { type DistinctPoints, distinctPoints } from '../../space/duplicates';
import { minimumSpanningTree } from '../../space/neighbors/spanning-tree';
import { selectPoints, withIndicators } from '../../space/points';
import { euclideanSpace, type Space } from '../../space/space';
import { type Dendrogram, dendrogramFromEdges, type Edges } from './dendrogram';
import { linkByChain } from './link-chains';
import { linkByMeans } from './link-means';

export const LINKAGES = ['single', 'complete', 'average', 'centroid', 'ward'] as const;
export type Linkage = (typeof LINKAGES)[number];

/** In different rows. Stored costs take little memory as a rule, and 1.9 GB at worst. */
const MAX_STORED_ROWS = 25_000;
/** Means take little memory, but their time grows with the square of the rows. */
const MAX_MEAN_ROWS = 200_000;

export function usesMeans(linkage: Linkage): boolean {
  return linkage === 'ward' || linkage === 'centroid';
}

/** The whole tree, with SciPy's heights. */
export function linkRows(space: Space, linkage: Linkage, compute: Compute): Dendrogram {
  return compute.scratch(() => {
    if (linkage === 'single') return dendrogramFromEdges(minimumSpanningTree(space, compute));

    const points = usesMeans(linkage) ? space.coordinates : space.points;
    const distinct = distinctPoints(points, compute);
    const count = distinct.firstRows.length;
    refuseTooMany(count, linkage);
    const copy = selectPoints(points, distinct.firstRows, compute);
    const sizes = compute.floats(countKeys(distinct.pointOf, count));
    const edges = usesMeans(linkage)
      ? linkByMeans(
          euclideanSpace(withIndicators(copy, compute), compute),
          sizes,
          linkage === 'ward',
          compute,
        )
      : linkByChain({ ...space, rowCount: count, points: copy }, sizes, linkage === 'complete', compute);
    return dendrogramFromEdges(withCopies(edges, distinct));
  });
}

function refuseTooMany(count: number, linkage: Linkage): void {
  const most = usesMeans(linkage) ? MAX_MEAN_ROWS : MAX_STORED_ROWS;
  if (count <= most) return;
  const values = [linkage, formatCount(most), formatCount(count)];
  throw new InputError(
    'too-large',
    count <= MAX_MEAN_ROWS
      ? t(
          'AGNES with {0} linkage takes up to {1} different rows, not {2}. Use ward linkage or k-means.',
          ...values,
        )
      : t('AGNES with {0} linkage takes up to {1} different rows, not {2}. Use k-means.', ...values),
  );
}

/** Edges between different points as edges between rows. Copies come first, at no height. */
function withCopies(edges: Edges, { firstRows, pointOf }: DistinctPoints): Edges {
  const copies = indicesWhere(pointOf.length, (row) => firstRows[pointOf[row]] !== row);
  const [from, to] = [new Int32Array(pointOf.length - 1), new Int32Array(pointOf.length - 1)];
  const weights = new Float64Array(pointOf.length - 1);
  from.set(copies);
  to.set(copies.map((row) => firstRows[pointOf[row]]));
  from.set(
    edges.from.map((point) => firstRows[point]),
    copies.length,
  );
  to.set(
    edges.to.map((point) => firstRows[point]),
    copies.length,
  );
  weights.set(edges.weights, copies.length);
  return { from, to, weights };
}
