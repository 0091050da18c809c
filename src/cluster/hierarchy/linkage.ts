import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { countKeys } from '../../core/arrays';
import { formatCount } from '../../core/wording';
import { copyOf, denseCopyOf, type Footprint, treeOf } from '../../space/footprint';
import { distinctPoints } from '../../space/duplicates';
import { minimumSpanningTree } from '../../space/neighbors/spanning-tree';
import { type Points, selectPoints, withIndicators } from '../../space/points';
import { euclideanSpace, type Space } from '../../space/space';
import { type Dendrogram, dendrogramFromEdges, dendrogramFromGroups } from './dendrogram';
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

    const points = linkedPoints(space, linkage);
    const distinct = distinctPoints(points, compute);
    const count = distinct.firstRows.length;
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
    return dendrogramFromGroups(edges, distinct.pointOf);
  });
}

/** Why `linkRows` can't take so many rows. Copies of a row count once. */
export function tooManyToLink(space: Space, linkage: Linkage, compute: Compute): string | undefined {
  const most = usesMeans(linkage) ? MAX_MEAN_ROWS : MAX_STORED_ROWS;
  if (linkage === 'single' || space.rowCount <= most) return undefined;
  const count = distinctPoints(linkedPoints(space, linkage), compute, MAX_MEAN_ROWS + 1).firstRows.length;
  if (count <= most) return undefined;
  const values = [linkage, formatCount(most)];
  return count <= MAX_MEAN_ROWS
    ? t(
        'AGNES with {0} linkage takes up to {1} different rows, and there are more. Use ward linkage or BIRCH.',
        ...values,
      )
    : t('AGNES with {0} linkage takes up to {1} different rows, and there are more. Use BIRCH.', ...values);
}

function linkedPoints(space: Space, linkage: Linkage): Points {
  return usesMeans(linkage) ? space.coordinates : space.points;
}

/** What `linkRows` holds. Stored costs are left out, because their number depends on how the rows lie. */
export function linkageFootprint(space: Space, distinct: number, linkage: Linkage): Footprint {
  const { points, coordinates } = space;
  if (linkage === 'single') return [treeOf(space, distinct), { count: distinct, shared: 64 }];
  if (!usesMeans(linkage)) return [copyOf(points, distinct)];
  const means = denseCopyOf(coordinates, distinct);
  const copy = copyOf(coordinates, coordinates.categories.length > 0 ? distinct : 0);
  // The first neighbour search copies the means again.
  return [copy, means, means, { count: distinct, shared: 320 }];
}
