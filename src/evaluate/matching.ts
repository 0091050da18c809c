import { indicesWhere } from '../core/arrays';
import { groupCount } from '../core/statistics';

/** Each of one labelling's clusters as one of another's, largest overlaps first. */
export function matchClusters(own: Int32Array, target: Int32Array, leastCount = 0): Int32Array {
  const k = Math.max(leastCount, groupCount(own), groupCount(target));
  // Most pairs of clusters share no row, and with thousands of clusters a full table would not fit.
  const overlaps = new Map<number, number>();
  own.forEach((label, row) => {
    const cell = label * k + target[row];
    if (label >= 0 && target[row] >= 0) overlaps.set(cell, (overlaps.get(cell) ?? 0) + 1);
  });
  const names = new Int32Array(k).fill(-1);
  const taken = new Set<number>();
  for (const [cell] of [...overlaps].sort((a, b) => b[1] - a[1] || a[0] - b[0])) {
    const [from, to] = [Math.floor(cell / k), cell % k];
    if (names[from] < 0 && !taken.has(to)) taken.add((names[from] = to));
  }
  const spare = indicesWhere(k, (name) => !taken.has(name));
  indicesWhere(k, (label) => names[label] < 0).forEach((label, i) => (names[label] = spare[i]));
  return names;
}

/** How many rows are in another cluster than before, whatever the clusters' numbers. */
export function countMoved(before: Int32Array, after: Int32Array): number {
  const names = matchClusters(before, after);
  return before.reduce(
    (moved, label, row) => moved + Number((label < 0 ? -1 : names[label]) !== after[row]),
    0,
  );
}
