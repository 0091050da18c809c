import type { Compute } from '../../compute/compute';
import { sum } from '../../core/statistics';
import type { Ordering } from './reachability';
import { innermostValleys, type Run, sizeOf, steepValleys } from './steep-valleys';

/** The usual steepness, then gentler ones: the more rows a slope has, the less each of them falls. */
const STEEPNESSES = [0.05, 0.02, 0.01, 0.003];
/** A choice will do if its valleys hold this share of the rows that the best one's do. */
const ENOUGH = 0.9;

/**
 * A chance dip inside a group would be its innermost valley, and leave the rest of the group as noise. So what isn't
 * given is as steep, and then as small, as it can be while the valleys still hold most rows.
 */
export function chooseValleys(
  ordering: Ordering,
  given: { minPoints: number; xi?: number; minClusterSize?: number },
  compute: Compute,
): { valleys: Run[]; xi: number; minClusterSize: number } {
  const { minPoints } = given;
  const rowCount = ordering.rows.length;
  const sizes = [given.minClusterSize ?? minPoints];
  if (!given.minClusterSize)
    for (let size = minPoints; (size = Math.ceil(1.2 * size)) <= rowCount / 2;) sizes.push(size);
  const steepnesses =
    given.xi === undefined && !given.minClusterSize ? STEEPNESSES : [given.xi ?? STEEPNESSES[0]];

  const choices = steepnesses.flatMap((xi) => {
    const all = steepValleys(ordering, xi, minPoints, compute);
    return sizes.map((minClusterSize) => ({
      valleys: innermostValleys(all, minClusterSize),
      xi,
      minClusterSize,
    }));
  });
  // One valley always holds nearly every row, so it wins only if no parting holds even half of them.
  const covers = choices.map(({ valleys }) => sum(valleys.map(sizeOf)) / (valleys.length > 1 ? 1 : 2));
  const best = Math.max(...covers);
  return choices[covers.findIndex((cover) => cover >= ENOUGH * best)];
}
