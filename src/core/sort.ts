import { countBelow } from './arrays';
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

/** Each value's place in sorted order, from 0. Ties share the mean of their places. */
export function ranks(values: Float64Array): Float64Array {
  const sorted = sortedCopy(values);
  return values.map((value) => {
    const first = countBelow(sorted, value);
    if (first + 1 === sorted.length || sorted[first + 1] > value) return first;
    const past = value + Math.max(Number.MIN_VALUE, Math.abs(value) * Number.EPSILON);
    return (first + countBelow(sorted, past) - 1) / 2;
  });
}

/** Cuts values into bins of about equal counts, numbered from 0. Ties stay together. */
export function quantileBins(values: Float64Array, binCount: number): Int32Array {
  return new Int32Array(ranks(values).map((rank) => (binCount * (rank + 0.5)) / values.length));
}

/** The different values, ascending. */
export function distinctValues(values: Float64Array): Float64Array {
  const sorted = sortedCopy(values);
  let count = 0;
  for (let i = 0; i < sorted.length; i++)
    if (count === 0 || sorted[i] !== sorted[count - 1]) sorted[count++] = sorted[i];
  return sorted.subarray(0, count);
}
