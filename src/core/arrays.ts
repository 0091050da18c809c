/** 0, 1, … up to `count`. */
export function indices(count: number): Int32Array {
  const all = new Int32Array(count);
  for (let i = 0; i < count; i++) all[i] = i;
  return all;
}

export function indicesWhere(count: number, holds: (index: number) => boolean): Int32Array {
  const found = new Int32Array(count);
  let size = 0;
  for (let i = 0; i < count; i++) if (holds(i)) found[size++] = i;
  return found.slice(0, size);
}

/** The index of the largest value; the first of several. */
export function argMax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

/** The indices of the `count` largest values, largest first, ties in order. NaN is passed over. */
export function largest(values: ArrayLike<number>, count: number): number[] {
  const trim = (): number[] => kept.sort((a, b) => values[b] - values[a] || a - b).slice(0, count);
  let kept: number[] = [];
  let bar = NaN;
  for (let i = 0; i < values.length; i++) {
    if (values[i] <= bar || Number.isNaN(values[i])) continue;
    if (kept.push(i) <= 2 * count) continue;
    kept = trim();
    bar = values[kept[count - 1]];
  }
  return trim();
}

/** How often each key below `keyCount` occurs. Negative keys are passed over. */
export function countKeys(keys: ArrayLike<number>, keyCount: number): Int32Array {
  const counts = new Int32Array(keyCount);
  for (let i = 0; i < keys.length; i++) if (keys[i] >= 0) counts[keys[i]]++;
  return counts;
}

/** Indices gathered by key: those of key g are `members[starts[g]]` up to `members[starts[g + 1]]`. */
export interface Groups {
  members: Int32Array;
  starts: Int32Array;
}

/** Negative keys are passed over. */
export function groupByKey(keys: ArrayLike<number>, keyCount: number): Groups {
  const starts = new Int32Array(keyCount + 1);
  countKeys(keys, keyCount).forEach((count, key) => (starts[key + 1] = starts[key] + count));
  const members = new Int32Array(starts[keyCount]);
  const next = starts.slice();
  for (let i = 0; i < keys.length; i++) if (keys[i] >= 0) members[next[keys[i]]++] = i;
  return { members, starts };
}

export function membersOf({ members, starts }: Groups, key: number): Int32Array {
  return members.subarray(starts[key], starts[key + 1]);
}

/** Adds each value to the total in its place. */
export function addTo(totals: Float64Array, values: Float64Array): void {
  for (let i = 0; i < values.length; i++) totals[i] += values[i];
}

export function roundUpToEven(count: number): number {
  return count + (count % 2);
}

/** How many of the ascending values are less than `limit`. */
export function countBelow(sorted: ArrayLike<number>, limit: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Where a value is among ascending ones; undefined if it isn't there. */
export function placeIn(sorted: ArrayLike<number>, value: number | undefined): number | undefined {
  if (value === undefined) return undefined;
  const place = countBelow(sorted, value);
  return sorted[place] === value ? place : undefined;
}
