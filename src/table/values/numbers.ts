export type DecimalMark = '.' | ',';

export interface WrittenNumber {
  value: number;
  /** A currency, `%` or a unit; empty if there is none. */
  unit: string;
  /** Written as a bound, such as `<0.05`. */
  isLimit: boolean;
}

const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const MINUS = 45;
const ZERO = 48;
const LOWER_E = 101;

const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|kr\.?|Rs\.?`;
const DECORATED = new RegExp(
  String.raw`^([<>]=?|[≤≥])? ?([-+(])? ?(${CURRENCY})? ?([-+(])?([\d.,](?:[\d.,' ]*\d)?\.?)([eE][-+]?\d+)?` +
    String.raw`([-)])? ?([%‰]|\p{Sc}|°?\p{L}{1,10}[23]?(?:/\p{L}{1,4}[23]?)?|°)?(\))?$`,
  'u',
);
/** Thousands come in threes, or in India in twos before the last three. */
const DIGITS = {
  '.': /^(\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?$/,
  ',': /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/,
};

/**
 * Reads `-12.5` and the like from part of a text, or gives NaN. Up to 15 digits and their power of ten are
 * both exact in a double, so one division rounds correctly.
 */
export function plainNumber(text: string, start: number, end: number, mark: number): number {
  const isNegative = text.charCodeAt(start) === MINUS;
  const first = isNegative ? start + 1 : start;
  let digits = 0;
  let point = -1;
  let i = first;
  for (; i < end; i++) {
    const code = text.charCodeAt(i);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (code === mark && point < 0) point = i;
    else if ((code | 32) === LOWER_E) break;
    else return NaN;
  }
  const digitCount = i - first - (point < 0 ? 0 : 1);
  if (digitCount <= 0) return NaN;
  if (i < end || digitCount > 15) return longNumber(text.slice(start, end));
  const value = point < 0 ? digits : digits / POWERS_OF_TEN[end - point - 1];
  return isNegative ? 0 - value : value;
}

function longNumber(text: string): number {
  const value = Number(text.replace(',', '.'));
  return Number.isFinite(value) ? value : NaN;
}

/** Reads a number as people write it: with thousands marks, a currency or unit, brackets for a minus. */
export function parseNumber(cell: string, decimal: DecimalMark): WrittenNumber | undefined {
  const plain = plainNumber(cell, 0, cell.length, decimal.charCodeAt(0));
  if (!Number.isNaN(plain)) return { value: plain, unit: '', isLimit: false };

  const text = /^[ -~]*$/.test(cell)
    ? cell
    : cell.normalize('NFKC').replace(/[−–]/g, '-').replaceAll('’', "'");
  const match = DECORATED.exec(text.trim());
  if (!match) return undefined;
  const [, limit, outerSign = '', currency = '', innerSign = '', body, exponent = '', closing = ''] = match;
  const unit = match[8] ?? '';
  const sign = outerSign + innerSign + closing + (match[9] ?? '');
  const digits = DIGITS[decimal].exec(body);
  if (!digits || !['', '+', '-', '()'].includes(sign)) return undefined;
  const size = Number(`${digits[1].replace(/\D/g, '')}.${digits[2] ?? ''}${exponent}`);
  if (!Number.isFinite(size)) return undefined;
  return { value: sign === '-' || sign === '()' ? 0 - size : size, unit: currency + unit, isLimit: !!limit };
}

/** A number with either decimal mark, for when its column's is not known yet. */
export function anyNumber(cell: string): WrittenNumber | undefined {
  return parseNumber(cell, '.') ?? parseNumber(cell, ',');
}

export function isNumber(cell: string): boolean {
  return anyNumber(cell) !== undefined;
}
