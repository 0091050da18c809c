import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import { mostRows } from '../../core/method';
import { formatCount } from '../../core/wording';
import { distinctPoints } from '../../space/duplicates';
import { queryCost } from '../../space/neighbors/queries';
import { pairCost, type Space } from '../../space/space';

/** Slots measured in all: about half a minute on one core. */
const MOST_WORK = 1e11;
/** Entries in all the lists that keep ties, which are gathered on the JavaScript heap. */
export const MOST_ENTRIES = 50_000_000;

interface Extras {
  /** The rows measured for each point beyond one search, among so many different points. */
  moreCost?: (pointCount: number) => number;
  keepsTies?: boolean;
}

export function refuseSlowSearch(
  title: string,
  space: Space,
  neighbors: number,
  compute: Compute,
  { moreCost = () => 0, keepsTies = false }: Extras = {},
): void {
  const listed = Math.min(neighbors, space.rowCount - 1);
  const fits = (count: number): boolean =>
    count * (queryCost(space, count, listed) + moreCost(count)) * pairCost(space) <= MOST_WORK;
  const mostListed = keepsTies ? Math.floor(MOST_ENTRIES / listed) : Infinity;
  if (space.rowCount <= mostListed && fits(space.rowCount)) return;
  const most = mostRows(fits);
  // Copies cost no search.
  if (
    space.rowCount <= mostListed &&
    distinctPoints(space.points, compute, most + 1).firstRows.length <= most
  )
    return;
  throw new InputError(
    'too-large',
    t(
      'With these columns and settings, {0} takes up to {1} rows, not {2}. Use Auto.',
      title,
      formatCount(Math.min(most, mostListed)),
      formatCount(space.rowCount),
    ),
  );
}
