// Points taken apart into columns, and put together again in other ways.
import type { Compute } from '../compute/compute';
import { defineTask } from '../compute/task';
import type { Rows } from './linear';
import { allocatePoints, type Points } from './points';

/** One slot of some points, and how it is to be carried into others. */
export interface Slot {
  name: string;
  position: number;
  /** Set for a category. */
  levels?: { levelCount: number; mismatch: number };
  /** For a number of two values that is carried as a category: the value that becomes code 0. */
  firstValue?: number;
}

/** Every slot but the padding and the constant ones. A number that takes only two values counts as a category. */
export function describeSlots(points: Points): Slot[] {
  const { values, stride, numberWidth, numberNames, categories } = points;
  const numbers = numberNames.flatMap((name, position): Slot[] => {
    const firstValue = values[position];
    let second = firstValue;
    for (let at = position; at < values.length; at += stride) {
      if (values[at] === firstValue || values[at] === second) continue;
      if (second !== firstValue) return [{ name, position }];
      second = values[at];
    }
    return second === firstValue
      ? []
      : [{ name, position, firstValue, levels: { levelCount: 2, mismatch: Math.abs(second - firstValue) } }];
  });
  return numbers.concat(
    categories.map(({ name, ...levels }, i) => ({ name, position: numberWidth + i, levels })),
  );
}

export function slotValues({ values, stride, rowCount }: Rows, position: number): Float64Array {
  const column = new Float64Array(rowCount);
  for (let row = 0; row < rowCount; row++) column[row] = values[row * stride + position];
  return column;
}

export function setSlotValues({ values, stride }: Points, position: number, column: ArrayLike<number>): void {
  for (let row = 0; row < column.length; row++) values[row * stride + position] = column[row];
}

/** New points from some of the slots. Distances along those slots stay as they were. */
export function selectSlots(source: Points, slots: Slot[], compute: Compute): Points {
  const numbers = slots.filter(({ levels }) => !levels);
  const categories = slots.flatMap(({ name, levels }) => (levels ? [{ name, ...levels }] : []));
  if (numbers.length === source.numberNames.length && categories.length === source.categories.length)
    return source;
  const target = allocatePoints(
    source.rowCount,
    numbers.map(({ name }) => name),
    categories,
    compute,
  );
  const moves = [
    ...numbers.map((slot, to) => ({ ...slot, to })),
    ...slots.filter(({ levels }) => levels).map((slot, i) => ({ ...slot, to: target.numberWidth + i })),
  ];
  compute.parallel(copySlots, { source, target, moves }, source.rowCount, Math.ceil(100_000 / source.stride));
  return target;
}

const copySlots = defineTask(
  'slots.copy',
  (
    { source, target, moves }: { source: Points; target: Points; moves: (Slot & { to: number })[] },
    { start, end },
  ) => {
    for (const { position, firstValue, to } of moves) {
      for (let row = start; row < end; row++) {
        const value = source.values[row * source.stride + position];
        target.values[row * target.stride + to] =
          firstValue === undefined ? value : Number(value !== firstValue);
      }
    }
  },
);
