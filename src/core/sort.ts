import { extent } from './statistics';

/** A bucket of more values than this goes to the built-in sort. */
const CROWDED = 24;
/** Where each bucket's next value goes. Kept, because a wide table sorts thousands of short columns. */
let places = new Int32Array();

/**
 * The values, none of them NaN, ascending. They are dealt into buckets of equal width, which leaves each close to its place: on
 * most data that takes a fraction of the time of comparing them.
 */
export function sortedCopy(
  values: Float64Array,
  sorted: Float64Array = new Float64Array(values.length),
): Float64Array {
  const { length } = values;
  const [least, greatest] = extent(values);
  const scale = (2 * length - 1) / (greatest - least);
  if (!(scale > 0 && scale < Infinity)) {
    sorted.set(values);
    return sorted.sort();
  }
  if (places.length <= 2 * length) places = new Int32Array(2 * length + 1);
  const next = places.fill(0, 0, 2 * length + 1);
  for (let i = 0; i < length; i++) next[(((values[i] - least) * scale) | 0) + 1]++;
  const crowds: number[] = [];
  for (let bucket = 1; bucket <= 2 * length; bucket++) {
    if (next[bucket] > CROWDED) crowds.push(next[bucket - 1], next[bucket - 1] + next[bucket]);
    next[bucket] += next[bucket - 1];
  }
  for (let i = 0; i < length; i++) sorted[next[((values[i] - least) * scale) | 0]++] = values[i];
  for (let i = 0; i < crowds.length; i += 2) sorted.subarray(crowds[i], crowds[i + 1]).sort();

  for (let i = 1; i < length; i++) {
    const value = sorted[i];
    let place = i;
    for (; place > 0 && sorted[place - 1] > value; place--) sorted[place] = sorted[place - 1];
    sorted[place] = value;
  }
  return sorted;
}
