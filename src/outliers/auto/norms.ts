// What is normal for each number: the size of its misses, and where its column's tails lie.
import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { Norm } from '../../compute/kernels/company-layout';
import { defineTask } from '../../compute/task';
import { quantileInPlace } from '../../core/statistics';
import type { Rows } from '../../space/linear';

const ROWS_FOR_TAILS = 30;
const CELLS_PER_BLOCK = 100_000;

/** Fills `norms` as if no miss predicted another, and gives each slot's spread. What is no number is never odd. */
export function fitNorms(
  cells: Rows,
  misses: Rows,
  isNumber: boolean[],
  norms: Floats,
  compute: Compute,
): number[] {
  const blockSize = Math.ceil(CELLS_PER_BLOCK / cells.rowCount);
  return compute.parallel(fitSlots, { cells, misses, isNumber, norms }, cells.stride, blockSize).flat();
}

/** Given what is left of each miss once the others have predicted it. */
export function fitUnexplained(rests: Rows, isNumber: boolean[], spreads: number[], norms: Floats): void {
  const room = new Float64Array(rests.rowCount);
  spreads.forEach((spread, slot) => {
    if (isNumber[slot])
      norms[Norm.Unexplained * rests.stride + slot] = usualMiss(known(rests, slot, room), spread);
  });
}

const fitSlots = defineTask(
  'norms.fit',
  (
    { cells, misses, isNumber, norms }: { cells: Rows; misses: Rows; isNumber: boolean[]; norms: Floats },
    { start, end },
  ) => {
    const room = new Float64Array(cells.rowCount);
    return Array.from({ length: end - start }, (_, i) => {
      const slot = start + i;
      const set = (norm: Norm, value: number): number => (norms[norm * cells.stride + slot] = value);
      const values = known(cells, slot, room);
      const [median, lower, upper, low, high] = [0.5, 0.25, 0.75, 0.05, 0.95].map((share) =>
        quantileInPlace(values, share),
      );
      const hasTails = isNumber[slot] && values.length >= ROWS_FOR_TAILS && lower < upper;
      const spread = typicalDistance(values, median);
      set(Norm.Low, hasTails ? low : -Infinity);
      set(Norm.High, hasTails ? high : Infinity);
      // A normal column's 95th percentile is 1.2 usual misses beyond its 75th. A heavier tail gets longer steps.
      set(Norm.LowStep, hasTails ? Math.max(spread, (lower - low) / 1.2) : 1);
      set(Norm.HighStep, hasTails ? Math.max(spread, (high - upper) / 1.2) : 1);
      const usual = set(Norm.Miss, usualMiss(known(misses, slot, room), spread));
      set(Norm.Unexplained, isNumber[slot] ? usual : Infinity);
      return spread;
    });
  },
);

/** A slot's values without the NaNs, written into `room`. */
function known({ values, stride }: Rows, slot: number, room: Float64Array): Float64Array {
  let count = 0;
  for (let at = slot; at < values.length; at += stride)
    if (!Number.isNaN(values[at])) room[count++] = values[at];
  return room.subarray(0, count);
}

/** However exactly a column can be foretold, a miss must also be sizeable beside its spread to be odd. */
function usualMiss(misses: Float64Array, spread: number): number {
  return Math.max(0.002, spread / 10, typicalDistance(misses, 0));
}

/** The mean distance from `center`, with the few largest cut back so that one fault doesn't hide another. Uses the values up. */
function typicalDistance(values: Float64Array, center: number): number {
  const { length } = values;
  if (length === 0) return 0;
  for (let i = 0; i < length; i++) values[i] = Math.abs(values[i] - center);
  const cap = 3 * quantileInPlace(values, Math.min(0.9, 1 - 2 / (length + 2))) || Infinity;
  let total = 0;
  for (let i = 0; i < length; i++) total += Math.min(values[i], cap);
  return total / length;
}
