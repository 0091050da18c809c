import { quantile, quantileOfSorted } from '../../core/statistics';

const TAIL = 0.005;
export const FEW_STEPS = 4;

/** The range of ascending values, without any so far out that they would squeeze the rest into a few cells. */
export function usualBounds(sorted: Float64Array): [number, number] {
  const low = quantileOfSorted(sorted, TAIL);
  const high = quantileOfSorted(sorted, 1 - TAIL);
  const reach = (high - low) / 2 || Infinity;
  return [Math.max(sorted[0], low - reach), Math.min(sorted[sorted.length - 1], high + reach)];
}

/** The usual gap between different, ascending values. Two values are two kinds of row, not steps on a scale. */
export function usualStep(distinct: Float64Array): number {
  const gaps = distinct.subarray(1).map((value, i) => value - distinct[i]);
  return gaps.length > 1 ? quantile(gaps, 0.5) : 0;
}

export interface Cuts {
  start: number;
  width: number;
  count: number;
}

/**
 * Cuts a range into parts of about that width. Parts of only a few steps take a whole number of them, or else some
 * would hold one value more than the next.
 */
export function cutRange(low: number, high: number, side: number, step: number): Cuts {
  if (side >= FEW_STEPS * step)
    return { start: low, width: side, count: Math.ceil((high - low) / side - 1e-9) };
  const width = step * Math.max(1, Math.round(side / step));
  const start = low - step / 2;
  return { start, width, count: Math.floor((high - start) / width) + 1 };
}
