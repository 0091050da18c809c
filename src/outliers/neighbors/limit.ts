import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import { formatCount } from '../../core/wording';
import { distinctPoints } from '../../space/duplicates';
import { queryCost } from '../../space/neighbors/queries';
import { pairCost, type Space } from '../../space/space';

/** Slots measured in all: about half a minute on one core. */
const MOST_WORK = 1e11;
/** Entries in all the lists of neighbours. */
export const MOST_ENTRIES = 50_000_000;

/** `moreCost` gives the rows measured for each point beyond one search, among so many different points. */
export function refuseSlowSearch(
  title: string,
  space: Space,
  neighbors: number,
  compute: Compute,
  moreCost: (pointCount: number) => number = () => 0,
): void {
  const fits = (count: number): boolean =>
    count * (queryCost(space, count, neighbors) + moreCost(count)) * pairCost(space) <= MOST_WORK;
  const mostListed = Math.floor(MOST_ENTRIES / neighbors);
  if (space.rowCount <= mostListed && fits(space.rowCount)) return;
  let most = 0;
  for (let step = 100 * 2 ** 20; step >= 100; step /= 2) if (fits(most + step)) most += step;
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
