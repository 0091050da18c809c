import { quantileOfSorted } from '../../core/statistics';

const TAIL = 0.005;

/** The range of ascending values, without any so far out that they would squeeze the rest into a few cells. */
export function usualBounds(sorted: Float64Array): [number, number] {
  const low = quantileOfSorted(sorted, TAIL);
  const high = quantileOfSorted(sorted, 1 - TAIL);
  const reach = (high - low) / 2 || Infinity;
  return [Math.max(sorted[0], low - reach), Math.min(sorted[sorted.length - 1], high + reach)];
}
