import { groupByKey, type Groups, membersOf } from '../core/arrays';
import { extent } from '../core/statistics';

/** Rows by group, and within a group by a coordinate along which neighbours are alike. */
export function orderWithinGroups(
  groups: Int32Array,
  groupCount: number,
  coordinate: (row: number) => number,
): Groups {
  const ordered = groupByKey(groups, groupCount);
  for (let group = 0; group < groupCount; group++) {
    const rows = membersOf(ordered, group);
    const keys = new Float64Array(rows.length).map((_, i) => coordinate(rows[i]));
    const [low, high] = extent(keys);
    // One number holds both the rounded coordinate and the row, because sorting needs no callback then.
    const steps = Math.floor(2 ** 52 / groups.length) / (high - low || 1);
    keys.forEach((key, i) => (keys[i] = Math.floor((key - low) * steps) * groups.length + rows[i]));
    keys.sort().forEach((key, i) => (rows[i] = key % groups.length));
  }
  return ordered;
}
