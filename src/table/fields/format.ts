import type { DateOrder, ReadingOptions } from '../table';
import { commonest, share } from '../tally';
import { dateFromNumber, isDate, parseDate } from '../values/dates';
import { anyNumber, type DecimalMark, isPlainNumber, parseNumber } from '../values/numbers';
import { isKnownUnit } from '../values/units';
import { namesCode, namesDate } from './headings';

export interface NumberFormat {
  kind: 'number';
  decimal: DecimalMark;
  /** Some cells can only be read with the other decimal mark. */
  hasBothMarks: boolean;
  unit: string;
  /** A cell such as `1,234`, if nothing in the column says what its mark means. */
  doubt?: string;
}

export interface DateFormat {
  kind: 'date';
  order: DateOrder;
  /** Plain numbers stand for dates. */
  takesNumbers: boolean;
  /** A cell such as `01/02/2024`, if nothing in the column says which part is the day. */
  doubt?: string;
}

/** How a column's cells become values. Words get a dictionary; text doesn't. */
export type Format = NumberFormat | DateFormat | { kind: 'words' | 'text' };

/** What the user said, and what the file as a whole suggests where a column leaves doubt. */
export interface Habits {
  options: ReadingOptions;
  decimal: DecimalMark;
  /** Nothing else makes a point a thousands mark. */
  mayHaveDecimalComma: boolean;
}

/** One object for all such columns, which makes thousands of them quick to send to a thread. */
const PLAIN_NUMBERS: NumberFormat = { kind: 'number', decimal: '.', hasBothMarks: false, unit: '' };

/** Samples are tidy cells without the missing ones. */
export function habitsOf(samples: string[][], delimiter: string, options: ReadingOptions): Habits {
  const withCommas = samples.filter(
    (cells) => cells.some((cell) => cell.includes(',')) && share(cells, (cell) => !!anyNumber(cell)) > 0.5,
  );
  const voters = withCommas.length > 0 || delimiter === ';' ? samples : [];
  const shown = commonest(voters.flatMap((cells) => commonest(marksShown(cells)) ?? []));
  const decimal = options.decimal ?? shown ?? (delimiter === ';' && withCommas.length > 0 ? ',' : '.');
  return { options, decimal, mayHaveDecimalComma: decimal === ',' || (delimiter === ';' && !shown) };
}

export function guessFormat(heading: string, cells: string[], habits: Habits): Format {
  if (isCode(heading, cells)) return { kind: 'words' };
  if (isNumberedDate(heading, cells)) return dateFormat(cells, habits, true);
  if (arePlain(cells) && !habits.mayHaveDecimalComma) return PLAIN_NUMBERS;
  if (share(cells, isDate) > 0.5) return dateFormat(cells, habits);

  const format = numberFormat(cells, habits);
  const numbers = cells.flatMap((cell) => readNumber(cell, format) ?? []);
  const exact = new Set(numbers.filter(({ isLimit }) => !isLimit).map(({ value }) => value));
  const isMostlyNumbers = numbers.length > cells.length / 2 || exact.size > 10;
  return cells.length === 0 || (isMostlyNumbers && exact.size > 0) ? format : { kind: 'words' };
}

export function numberFormat(cells: string[], habits: Habits): NumberFormat {
  const marks = habits.options.decimal ? [] : marksShown(cells);
  const decimal = commonest(marks) ?? habits.decimal;
  const isSettled = habits.options.decimal || marks.length > 0;
  const doubt = isSettled
    ? undefined
    : cells.find(
        (cell) =>
          (cell.includes(',') || (habits.mayHaveDecimalComma && cell.includes('.'))) && anyNumber(cell),
      );
  return { kind: 'number', decimal, hasBothMarks: new Set(marks).size > 1, unit: unitOf(cells), doubt };
}

export function dateFormat(
  cells: string[],
  { options, mayHaveDecimalComma }: Habits,
  takesNumbers = false,
): DateFormat {
  const readings = cells.map((cell) => ({ cell, dmy: parseDate(cell, 'dmy'), mdy: parseDate(cell, 'mdy') }));
  const shown = commonest(
    readings.flatMap(({ dmy, mdy }): DateOrder[] =>
      Number.isNaN(dmy) === Number.isNaN(mdy) ? [] : [Number.isNaN(dmy) ? 'mdy' : 'dmy'],
    ),
  );
  const doubt = readings.find(({ dmy, mdy }) => Math.abs(dmy - mdy) > 0)?.cell;
  const hasDots = /^\d+\./.test(doubt ?? '');
  const order = shown ?? options.dateOrder ?? (hasDots || mayHaveDecimalComma ? 'dmy' : 'mdy');
  return {
    kind: 'date',
    order,
    takesNumbers,
    doubt: shown || options.dateOrder || hasDots ? undefined : doubt,
  };
}

/** A number in another unit than its column's is not read: 500 g must not become 500 kg. */
export function readNumber(cell: string, format: NumberFormat): ReturnType<typeof parseNumber> {
  const number = parseNumber(cell, format.decimal) ?? (format.hasBothMarks ? anyNumber(cell) : undefined);
  return number && (number.unit === '' || number.unit === format.unit) ? number : undefined;
}

export function readDate(cell: string, format: DateFormat): number {
  const date = parseDate(cell, format.order);
  return Number.isNaN(date) && format.takesNumbers ? dateFromNumber(anyNumber(cell)?.value ?? NaN) : date;
}

function arePlain(cells: string[]): boolean {
  return cells.every((cell) => isPlainNumber(cell, '.'));
}

/** The decimal mark of each cell that can be read in one way only. */
function marksShown(cells: string[]): DecimalMark[] {
  return cells.flatMap((cell) => {
    const marks = /[.,]/.test(cell) ? (['.', ','] as const).filter((mark) => parseNumber(cell, mark)) : [];
    return marks.length === 1 ? marks : [];
  });
}

/** An unknown suffix must be on every number, since `5k` among plain numbers is not 5. */
function unitOf(cells: string[]): string {
  const units = cells.flatMap((cell) => anyNumber(cell)?.unit ?? []);
  const unit = commonest(units.filter(Boolean)) ?? '';
  const mayBeMultiple = /^\p{Sc}?m$/iu.test(unit);
  return (isKnownUnit(unit) && !mayBeMultiple) || units.every((other) => other === unit) ? unit : '';
}

/** Digits that name things. Zeros in front show a code, unless a plain zero shows a padded count. */
function isCode(heading: string, cells: string[]): boolean {
  if (cells.length === 0 || share(cells, (cell) => /^\d+$/.test(cell)) < 0.9) return false;
  const isPadded =
    cells.some((cell) => /^0\d+$/.test(cell)) && !cells.some((cell) => /^0+$|[.,-]/.test(cell));
  const isTooLongForNumbers = cells.every((cell) => cell.length > 15);
  return isPadded || isTooLongForNumbers || namesCode(heading);
}

/** 20240131, or a spreadsheet's count of days between 1954 and 2064. */
function isNumberedDate(heading: string, cells: string[]): boolean {
  const looksLikeDate = (cell: string): boolean =>
    /^(?:(?:19|20)\d{6}|[2-5]\d{4}(?:\.\d+)?)$/.test(cell) && !Number.isNaN(dateFromNumber(+cell));
  // Any other number would be made a date too, but a word is only a stray.
  const fits = (cell: string): boolean => looksLikeDate(cell) || !/\d/.test(cell);
  return cells.every(fits) && namesDate(heading) && share(cells, looksLikeDate) >= 0.9;
}
