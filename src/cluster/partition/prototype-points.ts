import type { Compute } from '../../compute/compute';
import { mean, standardDeviation } from '../../core/statistics';
import type { Holding } from '../../space/footprint';
import type { Points } from '../../space/points';
import { describeSlots, selectSlots, slotValues } from '../../space/slots';
import type { FeatureColumn } from '../../table/table';

/**
 * The rows as points whose squared Euclidean distance is Huang's: the squared gaps of the numbers, plus gamma for
 * each category that differs. `gamma` is given back only if there are both kinds of column for it to balance.
 */
export function prototypePoints(
  source: Points,
  columns: FeatureColumn[],
  askedGamma: number | undefined,
  compute: Compute,
): { points: Points; gamma?: number } {
  const slots = describeSlots(source);
  const numbers = slots.filter(({ levels }) => !levels);
  if (numbers.length === slots.length) return { points: source };

  const weights = new Map(columns.map(({ name, weight }) => [name, weight]));
  const weightOf = (name: string): number => weights.get(name) ?? 1;
  // Twice the variance is the mean squared gap between two rows.
  const suggestGamma = (): number => {
    const variances = numbers.map(({ name, position }) => {
      compute.checkpoint();
      return standardDeviation(slotValues(source, position)) ** 2 / weightOf(name);
    });
    return Number((2 * mean(variances)).toPrecision(3));
  };
  const gamma = numbers.length === 0 ? undefined : (askedGamma ?? suggestGamma());

  const points = selectSlots(source, slots, compute);
  const categories = points.categories.map((category) => ({
    ...category,
    mismatch: Math.sqrt((gamma ?? 1) * weightOf(category.name)),
  }));
  return { points: { ...points, categories }, gamma };
}

/** The copy that `selectSlots` makes of all the slots, if a number of two values becomes a category. */
export function slotsCopyOf(points: Points): Holding {
  const slots = describeSlots(points);
  return {
    count: slots.some(({ firstValue }) => firstValue !== undefined) ? points.rowCount : 0,
    shared: 8 * slots.length,
  };
}
