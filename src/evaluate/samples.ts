import { type Groups, membersOf } from '../core/arrays';
import { sampleIndices, seededRandom } from '../core/random';
import type { Space } from '../space/space';

/** Pairs times slots that take about a second to measure. */
const PAIR_BUDGET = 4e9;
const FEWEST_ROWS = 200;

/** Up to `most` rows for work that measures every pair: fewer if the rows are very wide. */
export function pairSample({ rowCount, points }: Space, most: number, seed = 0): Int32Array {
  const affordable = Math.max(FEWEST_ROWS, Math.floor(Math.sqrt(PAIR_BUDGET / points.stride)));
  return sampleIndices(seededRandom(seed), rowCount, Math.min(most, affordable));
}

/** Some of each group's rows: its share of `total`, but at least `least`, so that no small group is missed. */
export function sampleGroups(groups: Groups, total: number, least: number): Int32Array[] {
  const random = seededRandom(0);
  return Array.from(groups.starts.subarray(1), (_, group) => {
    const members = membersOf(groups, group);
    const share = Math.ceil((total * members.length) / groups.members.length) || 0;
    return sampleIndices(random, members.length, Math.max(least, share)).map((i) => members[i]);
  });
}
