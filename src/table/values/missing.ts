import { type DecimalMark, parseNumber } from './numbers';

/** These mean "no value" in any column. */
export const MISSING_MARKS = new Set([
  '',
  ...'NA na N/A N/a n/A n/a NaN nan NaT <NA> Null null NULL \\N ?'.split(' '),
  ...'#N/A #DIV/0! #VALUE! #REF! #NUM! #NULL! #NAME?'.split(' '),
]);
const AMONG_NUMBERS = /^(?:n\.?a\.?|nan|none|nil|missing|unknown|[-–—.]{1,3}|…|#+|#[A-Z/0]+[!?]|#NV)$/i;

/** Takes a tidy cell. */
export function isMissing(cell: string): boolean {
  return MISSING_MARKS.has(cell);
}

/** `None` and `-` can be categories, but not numbers or dates. */
export function isMissingValue(cell: string): boolean {
  return MISSING_MARKS.has(cell) || AMONG_NUMBERS.test(cell);
}

/** The user's own marks that are numbers, in a column's decimal mark or with a point. */
export function numbersAmong(marks: string[], decimal: DecimalMark): number[] {
  return marks.flatMap((mark) => (parseNumber(mark, decimal) ?? parseNumber(mark, '.'))?.value ?? []);
}
