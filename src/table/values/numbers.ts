export type DecimalMark = '.' | ',';

export interface WrittenNumber {
  value: number;
  /** A currency, `%` or a unit; empty if there is none. */
  unit: string;
  /** Written as a bound, such as `<0.05`. */
  isLimit: boolean;
}

const PLAIN = {
  '.': /^-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i,
  ',': /^-?(?:\d+(?:,\d*)?|,\d+)(?:e[-+]?\d+)?$/i,
};

const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|kr\.?|Rs\.?`;
const DECORATED = new RegExp(
  String.raw`^([<>]=?|[≤≥])? ?([-+(])? ?(${CURRENCY})? ?([-+(])?([\d.,](?:[\d.,' ]*\d)?\.?)([eE][-+]?\d+)?` +
    String.raw`([-)])? ?([%‰]|\p{Sc}|°?\p{L}{1,10}[23]?(?:/\p{L}{1,4}[23]?)?|°)?(\))?$`,
  'u',
);
/** How a spreadsheet's accounting format writes zero. */
const NO_MONEY = new RegExp(`^(?:(${CURRENCY}) ?-|- ?(${CURRENCY}))$`, 'u');
/** Thousands come in threes, or in India in twos before the last three. */
const DIGITS = {
  '.': /^(\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?$/,
  ',': /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/,
};

/** Whether a cell is written as programs write numbers, such as `-12.5` or `1e-3`. */
export function isPlainNumber(cell: string, decimal: DecimalMark): boolean {
  return PLAIN[decimal].test(cell);
}

/** Reads a number as people write it: with thousands marks, a currency or unit, brackets for a minus. */
export function parseNumber(cell: string, decimal: DecimalMark): WrittenNumber | undefined {
  if (isPlainNumber(cell, decimal)) {
    // Adding 0 turns -0 into 0.
    const value = Number(decimal === '.' ? cell : cell.replace(',', '.')) + 0;
    return Number.isFinite(value) ? { value, unit: '', isLimit: false } : undefined;
  }

  const text = /^[ -~]*$/.test(cell)
    ? cell
    : cell.normalize('NFKC').replace(/[−–]/g, '-').replaceAll('’', "'");
  const match = DECORATED.exec(text.trim());
  if (!match) {
    const zero = NO_MONEY.exec(text.trim());
    return zero ? { value: 0, unit: zero[1] ?? zero[2], isLimit: false } : undefined;
  }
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
