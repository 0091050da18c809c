import { defineColumnLoop } from '../column-loop';

/** What one pass over a column of numbers shows. */
export interface Profile {
  count: number;
  min: number;
  max: number;
  /** The lowest value above `min`, and the highest below `max`. */
  nextMin: number;
  nextMax: number;
  isWhole: boolean;
}

const LOW_CODES = [-99, -99.9, -99.99, -200, -888, -999, -999.9, -999.25, -9999, -99999, -999999];
const HIGH_CODES = [99, 999, 999.9, 9999, 99999, 999999, 9999999];

export function profileOf(values: Float64Array): Profile {
  let count = 0;
  let min = Infinity;
  let nextMin = Infinity;
  let max = -Infinity;
  let nextMax = -Infinity;
  let isWhole = true;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) continue;
    count++;
    isWhole &&= Number.isInteger(value);
    if (value < nextMin && value !== min) {
      nextMin = Math.max(min, value);
      min = Math.min(min, value);
    }
    if (value > nextMax && value !== max) {
      nextMax = Math.min(max, value);
      max = Math.max(max, value);
    }
  }
  return { count, min, max, nextMin, nextMax, isWhole };
}

export const profileColumns = defineColumnLoop('columns.profile', profileOf);

/** A customary code for "missing" that lies well away from all the other values. */
export function suspectedCode({ min, max, nextMin, nextMax }: Profile): number | undefined {
  if (nextMin >= max) return undefined;
  const isLowApart = nextMin - min > max - nextMin || (min <= -99 && nextMin >= min / 4);
  if (LOW_CODES.includes(min) && isLowApart) return min;
  return HIGH_CODES.includes(max) && max - nextMax > 3 * (nextMax - min) ? max : undefined;
}
