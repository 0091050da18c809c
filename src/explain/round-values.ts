import type { NumberColumn } from '../table/table';

const DIGITS = 15;
/** A day, an hour, a minute and a second, in milliseconds. */
const CLOCK_STEPS = [86_400_000, 3_600_000, 60_000, 1000];

/** Round values on both sides of `value`, the roundest first. `reach` is the width of the column's range. */
export function roundValuesNear({ type }: NumberColumn, value: number, reach: number): number[] {
  const pairs = type === 'date' ? datesAround(value) : numbersAround(value, reach);
  const nearerFirst = (a: number, b: number): number => Math.abs(a - value) - Math.abs(b - value);
  return [...new Set(pairs.flatMap((pair) => pair.sort(nearerFirst)))];
}

function numbersAround(value: number, reach: number): number[][] {
  const coarsest = Math.ceil(Math.log10(reach));
  return Array.from({ length: DIGITS }, (_, i) => coarsest - i).flatMap((power) =>
    [10, 5].map((unit) => {
      // Read from text, because 3 × 0.1 is not the number that prints as 0.3.
      const below = Math.floor(value / (unit * 10 ** (power - 1)));
      return [below, below + 1].map((steps) => Number(`${steps * unit}e${power - 1}`) + 0);
    }),
  );
}

function datesAround(value: number): number[][] {
  const date = new Date(value);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  return [
    [Date.UTC(year, 0), Date.UTC(year + 1, 0)],
    [Date.UTC(year, month), Date.UTC(year, month + 1)],
    ...CLOCK_STEPS.map((step) => [0, 1].map((next) => (Math.floor(value / step) + next) * step)),
  ];
}
