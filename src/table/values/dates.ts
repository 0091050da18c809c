import type { DateOrder } from '../table';

export const DAY = 86_400_000;

/** English, then the German, French and Spanish names that differ from it. */
const MONTHS = [
  'jan(?:uary?|v|vier)?|ene(?:ro)?',
  'feb(?:ruary?|rero)?|févr?(?:ier)?',
  'mar(?:ch|s|zo)?|märz?|mrz',
  'apr(?:il)?|avr(?:il)?|abr(?:il)?',
  'mayo?|mai',
  'jun(?:e|io?)?|juin',
  'jul(?:y|io?)?|juil(?:let)?',
  'aug(?:ust)?|août|ago(?:sto)?',
  'sep(?:t|tember|tembre|tiembre)?',
  'o[ck]t(?:ober|obre|ubre)?',
  'nov(?:ember|i?embre)?',
  'd[eé][cz](?:ember|embre)?|dic(?:iembre)?',
].map((names) => new RegExp(`^(?:${names})$`, 'i'));

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const TIME =
  /(?:T|,? )(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])\.?m\.?)? ?(?:Z|UTC|GMT)?(?:([-+])(\d\d?):?(\d\d)?)?$/i;
const YEAR_FIRST = /^(\d{4})(?:[-/](\d\d)|[-/.年년] ?(\d\d?)(?:[-/.月월] ?(\d\d?)[日일.]?|[月월]))$/;
/** Taiwan counts years from 1912. */
const MINGUO = /^(1[0-4]\d)[/年](\d\d)[/月](\d\d)日?$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const DAY_AND_NAME = /^(?:(\d\d?)(?:st|nd|rd|th|\.)?[- /]?)?(\p{L}{3,10})\.?,?[- /]?(\d{4}|\d\d)$/u;
const NAME_AND_DAY = /^(\p{L}{3,10})\.?[- ](\d\d?)(?:st|nd|rd|th)?,?[- ](\d{4}|\d\d)$/u;

/** Milliseconds since 1970, or NaN. A time without a zone is UTC, so that it is the same everywhere. */
export function parseDate(cell: string, order: DateOrder): number {
  const time = cell.includes(':') ? TIME.exec(cell) : null;
  return time ? parseDay(cell.slice(0, time.index), order) + timeOfDay(time) : parseDay(cell, order);
}

export function isDate(cell: string): boolean {
  return !Number.isNaN(parseDate(cell, 'dmy')) || !Number.isNaN(parseDate(cell, 'mdy'));
}

/** A number that stands for a date: a year, a spreadsheet's day count, 20240131, or a Unix time. */
export function dateFromNumber(value: number): number {
  if (Number.isInteger(value) && value >= 1000 && value < 3000) return utc(value, 1, 1);
  if (value < 1e6) return Math.round((value - 25_569) * DAY);
  if (value < 1e8) return utc(Math.floor(value / 1e4), Math.floor(value / 100) % 100, value % 100);
  return value < 1e11 ? value * 1000 : value < 1e14 ? value : NaN;
}

function parseDay(text: string, order: DateOrder): number {
  let match;
  if ((match = YEAR_FIRST.exec(text))) return utc(+match[1], +(match[2] ?? match[3]), +(match[4] ?? 1));
  if ((match = YEAR_LAST.exec(text))) {
    const [, first, mark, second, year] = match;
    const isVersionNumber = mark === '.' && year.length === 2 && first.length + second.length < 4;
    if (isVersionNumber) return NaN;
    return order === 'dmy' ? utc(fullYear(year), +second, +first) : utc(fullYear(year), +first, +second);
  }
  if ((match = MINGUO.exec(text))) return utc(+match[1] + 1911, +match[2], +match[3]);
  const named = text.replace(WEEKDAY, '');
  if ((match = NAME_AND_DAY.exec(named))) return utc(fullYear(match[3]), monthNamed(match[1]), +match[2]);
  if ((match = DAY_AND_NAME.exec(named)))
    return utc(fullYear(match[3]), monthNamed(match[2]), +(match[1] ?? 1));
  return NaN;
}

function timeOfDay(match: RegExpExecArray): number {
  const [, hour, minute, second = '0', half, sign, zoneHour = '0', zoneMinute = '0'] = match;
  if (+hour > (half ? 12 : 24) || +minute > 59) return NaN;
  const hours = half ? (+hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : +hour;
  const zone = (sign === '-' ? -1 : 1) * (60 * +zoneHour + +zoneMinute);
  return (60 * hours + +minute - zone) * 60_000 + Math.round(1000 * +second.replace(',', '.'));
}

function monthNamed(name: string): number {
  return MONTHS.findIndex((month) => month.test(name)) + 1;
}

/** Two-digit years run from 1950 to 2049, as in spreadsheets. */
function fullYear(year: string): number {
  return year.length > 2 ? +year : +year + (+year < 50 ? 2000 : 1900);
}

export function utc(year: number, month: number, day: number): number {
  if (year < 1000 || month < 1 || month > 12 || day < 1) return NaN;
  const time = Date.UTC(year, month - 1, day);
  return day <= 28 || time < Date.UTC(year, month, 1) ? time : NaN;
}
