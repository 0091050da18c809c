import type { Compute } from '../compute/compute';
import { argMax, type Groups } from '../core/arrays';
import { extent, sum } from '../core/statistics';
import { withDistances } from '../evaluate/pairwise';
import { sampleGroups } from '../evaluate/samples';
import { numberReader } from '../space/axes';
import { linesOf } from '../space/eigen';
import type { Space } from '../space/space';
import type { Described } from './group-sample';

/** Pairs times slots, for all groups together. */
const BUDGET = 1e7;
const FEWEST_ROWS = 40;
const MOST_ROWS = 1000;

/**
 * For each group, the row of the space that is nearest to its other rows, among a sample of a large group. Only
 * its most complete rows compete: a row whose gaps were filled with medians is central without being typical.
 */
export function typicalRows(
  space: Space,
  { axes, rows }: Described,
  groups: Groups,
  compute: Compute,
): number[] {
  const affordable = Math.sqrt(BUDGET / (groups.starts.length * (space.points.stride + 4)));
  const readers = axes.filter(({ missing }) => missing > 0).map(({ column }) => numberReader(column));
  const size = Math.floor(Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, affordable)));
  return sampleGroups(groups, 0, size).map((members) => {
    const gaps = new Int32Array(members.length);
    for (const read of readers)
      for (let i = 0; i < members.length; i++) if (Number.isNaN(read(rows[members[i]]))) gaps[i]++;
    const [fewest] = extent(gaps);
    const complete = members.filter((_, i) => gaps[i] === fewest);
    return withDistances(space, complete, members, compute, (distances) => {
      return complete[argMax(linesOf(distances, members.length).map((line) => -sum(line)))];
    });
  });
}
