import type { MapAxis, Range } from '../../../src/analysis/results';
import { ticksBetween } from '../plot-layout';

export interface Tick {
  value: number;
  text: string;
}

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const MONTH = 30.44 * DAY;
const CLOCK_STEPS = [
  ...[SECOND, MINUTE].flatMap((unit) => [1, 5, 15, 30].map((count) => count * unit)),
  ...[1, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 7, 14].map((count) => count * DAY),
];
const MONTH_STEPS = [1, 3, 6, ...[1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].map((years) => 12 * years)];

/** At round values, and no more than about `most`. */
export function ticksOf({ units }: MapAxis, range: Range, most: number): Tick[] {
  const least = (range[1] - range[0]) / Math.max(1, most);
  if (!units || !(least > 0)) return [];
  if (units === 'date') return dateTicks(range, least);
  if (units === 'number') return numberTicks(range, Math.max(2, most));
  return multiples(range, Math.ceil(least))
    .filter((level) => level >= 0 && level < units.length)
    .map((value) => ({ value, text: units[value] }));
}

function numberTicks(range: Range, count: number): Tick[] {
  const step = (range[1] - range[0]) / count;
  const size = Math.max(...range.map(Math.abs));
  const isPlain = size < 1e15 && size > 1e-4;
  const format = new Intl.NumberFormat('en', {
    notation: !isPlain ? 'scientific' : step >= 100_000 ? 'compact' : 'standard',
    maximumSignificantDigits: Math.min(16, Math.ceil(Math.log10(size / step)) + 2),
    // A year has no comma.
    useGrouping: size >= 10_000,
  });
  return ticksBetween(...range, count).map((value) => ({
    value,
    text: value === 0 ? '0' : format.format(value),
  }));
}

/** In UTC, as dates are read. */
function dateTicks(range: Range, least: number): Tick[] {
  const tick = (value: number, from: number, to: number): Tick => ({
    value,
    text: new Date(value).toISOString().slice(from, to),
  });
  const step = CLOCK_STEPS.find((candidate) => candidate >= least);
  if (step) {
    return multiples(range, step).map((value) =>
      value % DAY === 0 ? tick(value, 0, 10) : tick(value, 11, step < MINUTE ? 19 : 16),
    );
  }
  const months = MONTH_STEPS.find((count) => count * MONTH >= least) ?? 60_000;
  const [first, last] = range.map(
    (time) => 12 * new Date(time).getUTCFullYear() + new Date(time).getUTCMonth(),
  );
  return multiples([Math.max(0, first), last], months)
    .map((month) => new Date(0).setUTCFullYear(0, month))
    .filter((value) => value >= range[0])
    .map((value) => tick(value, 0, months < 12 ? 7 : 4));
}

function multiples([from, to]: Range, step: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, i) => (first + i) * step);
}
