// Ratings, counts and rounded numbers lie in stripes, which must not be taken for groups.
import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import { mixBits } from '../../core/hash';
import type { Random } from '../../core/random';
import { distinctValues } from '../../core/sort';
import { quantile } from '../../core/statistics';
import type { Rows } from '../../space/linear';
import type { Points } from '../../space/points';
import { slotValues } from '../../space/slots';

const HEAPED = 0.15;
const CELLS_PER_BLOCK = 200_000;

/** The points, with each number that has many ties spread evenly over the usual step between its values. */
export function blurred(points: Points, random: Random, compute: Compute): Points {
  const { rowCount, numberNames } = points;
  const blockSize = Math.ceil(CELLS_PER_BLOCK / rowCount);
  const { values, stride } = points;
  const steps = compute
    .parallel(findSteps, { values, stride, rowCount }, numberNames.length, blockSize)
    .flat();
  if (!steps.some((step) => step > 0)) return points;
  const copy = { ...points, values: compute.floats(values) };
  steps.forEach((step, slot) => {
    if (step === 0) return;
    compute.checkpoint();
    for (let at = slot; at < values.length; at += stride) copy.values[at] += step * (random() - 0.5);
  });
  return copy;
}

const findSteps = defineTask('ties.steps', (rows: Rows, { start, end }) =>
  Array.from({ length: end - start }, (_, i) => usualStep(slotValues(rows, start + i))),
);

/** 0 if the values are all the same, or mostly different. */
function usualStep(values: Float64Array): number {
  if (isSurelyVaried(values)) return 0;
  const distinct = distinctValues(values);
  if (distinct.length < 2 || distinct.length > values.length / 2) return 0;
  const steps = distinct.subarray(1).map((value, i) => value - distinct[i]);
  return quantile(steps, 0.5);
}

/** Spares most columns the sorting: values that hash apart are different. */
function isSurelyVaried(values: Float64Array): boolean {
  const words = new Int32Array(values.buffer);
  const seen = new Uint8Array(2 ** Math.ceil(Math.log2(2 * values.length)));
  let count = 0;
  for (let at = 0; at < words.length; at += 2) {
    const bucket = mixBits(words[at], words[at + 1]) & (seen.length - 1);
    count += 1 - seen[bucket];
    seen[bucket] = 1;
  }
  // One more, because 0 and -0 hash apart.
  return count > values.length / 2 + 1;
}

/** Whether one value takes so large a share of the rows that even blurring leaves a stripe. */
export function isHeaped(points: Points, slot: number): boolean {
  const span = Math.ceil(HEAPED * points.rowCount);
  return slotValues(points, slot)
    .sort()
    .some((value, i, sorted) => value === sorted[i + span]);
}

/** The same rows as they are, and blurred. */
export interface Sample {
  exact: Points;
  smooth: Points;
}
