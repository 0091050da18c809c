import { displayDate } from '../cells';
import type { ValueField } from '../fields/field';
import { sharedArray } from '../shared-array';
import type { Categories } from './draft';

/** Ordered bins of equal width. Each holds its lower edge, and the last its upper edge too. */
export function binned(
  { kind, values, profile: { min, max }, missing }: ValueField,
  bins: number,
): Categories {
  const count = max > min ? bins : 1;
  const codes = sharedArray(Int32Array, values.length);
  values.forEach((value, row) => (codes[row] = Number.isNaN(value) ? -1 : binOf(value, min, max, count)));

  // Enough digits to tell neighbouring edges apart.
  const digits = 3 + Math.log10((count * Math.max(Math.abs(min), Math.abs(max))) / (max - min) || 1);
  const edge = (bin: number): string | number => {
    const value = min + ((max - min) * bin) / count;
    return kind === 'date' ? displayDate(value) : Number(value.toPrecision(Math.min(17, Math.ceil(digits))));
  };
  const levels = Array.from({ length: count }, (_, bin) => `${edge(bin)} – ${edge(bin + 1)}`);
  return { type: 'ordinal', codes, levels, missing };
}

export function binOf(value: number, min: number, max: number, count: number): number {
  return Math.min(count - 1, ((count * (value - min)) / (max - min)) | 0);
}
