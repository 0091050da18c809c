// What the density methods share: the size of a neighbourhood, the tree that finds it, and how large a table may be.
import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { mostRows } from '../../core/method';
import { formatCount } from '../../core/wording';
import { distinctPoints } from '../../space/duplicates';
import { buildDistinctTree, type DistinctTree } from '../../space/neighbors/distinct-tree';
import { queryCost } from '../../space/neighbors/queries';
import { pairCost, type Space } from '../../space/space';
import { type ClusteringInput } from '../method';

export const minPointsParameter = {
  type: 'integer',
  title: t('Neighbourhood size'),
  summary: t(
    'How many rows make a neighbourhood dense, the row itself counted. By default it grows with the table.',
  ),
  min: 1,
} as const;

/** Slots measured in one search of every row: about half a minute on one core. */
const MAX_WORK = 1e11;

export function suggestMinPoints({ rowCount }: Space): number {
  return Math.max(2, Math.round(Math.min(2 * Math.log(rowCount), rowCount / 6)));
}

export function distinctTreeOf({ space, cached }: ClusteringInput, compute: Compute): DistinctTree {
  return cached(['distinct-tree'], () => buildDistinctTree(space, compute));
}

/** Objects to a search that would take too long. `costOf` gives the rows measured for each point, among so many different points. */
export function tooSlow(
  title: string,
  space: Space,
  minPoints: number,
  compute: Compute,
  costOf: (pointCount: number) => number = () => 0,
): string | undefined {
  const fits = (pointCount: number, rank: number): boolean => {
    const measured = queryCost(space, pointCount, Math.min(rank, pointCount)) + costOf(pointCount);
    return pointCount * measured * pairCost(space) <= MAX_WORK;
  };
  if (fits(space.rowCount, minPoints)) return undefined;
  const most = mostRows((pointCount) => fits(pointCount, minPoints));
  if (distinctPoints(space.points, compute, most + 1).firstRows.length <= most) return undefined;
  const sizes = [title, formatCount(most), formatCount(space.rowCount)];
  return fits(space.rowCount, suggestMinPoints(space))
    ? t(
        'With so large a neighbourhood, {0} takes up to {1} rows, not {2}. Lower minPoints, or use Auto or k-means.',
        ...sizes,
      )
    : t(
        'With these columns and this distance, {0} takes up to {1} rows, not {2}. Use Auto or k-means.',
        ...sizes,
      );
}
