// The form in which programs write dates, straight from a file's bytes. Times seldom repeat, so each must be quick.
import { NINE, SPACE, UPPER_T, UPPER_Z, ZERO } from '../../compute/kernels/bytes';
import { utc } from './dates';

/** Each 0 stands for a digit. */
const PATTERN = Buffer.from('0000-00-00T00:00:00.000000000');
const [DAY_END, MINUTE_END, SECOND_END] = [10, 16, 19];

/** What `parseDate` gives for `2024-01-31`, with or without a time in UTC. NaN for any other form. */
export function readIsoDate(bytes: Uint8Array, start: number, end: number): number {
  const length = end - start - Number(end - start > MINUTE_END && bytes[end - 1] === UPPER_Z);
  const hasFraction = length > SECOND_END + 1 && length <= PATTERN.length;
  if (length !== DAY_END && length !== MINUTE_END && length !== SECOND_END && !hasFraction) return NaN;
  for (let i = 0; i < length; i++) {
    const byte = i === DAY_END && bytes[start + i] === SPACE ? UPPER_T : bytes[start + i];
    if (PATTERN[i] === ZERO ? byte < ZERO || byte > NINE : byte !== PATTERN[i]) return NaN;
  }
  const hour = length > DAY_END ? digitsAt(bytes, start + 11, 2) : 0;
  const minute = length > DAY_END ? digitsAt(bytes, start + 14, 2) : 0;
  if (hour > 24 || minute > 59) return NaN;
  let seconds = length > MINUTE_END ? digitsAt(bytes, start + 17, 2) : 0;
  if (hasFraction) {
    const unit = 10 ** (length - 20);
    seconds = (seconds * unit + digitsAt(bytes, start + 20, length - 20)) / unit;
  }
  const day = utc(digitsAt(bytes, start, 4), digitsAt(bytes, start + 5, 2), digitsAt(bytes, start + 8, 2));
  return day + (60 * hour + minute) * 60_000 + Math.round(1000 * seconds);
}

function digitsAt(bytes: Uint8Array, start: number, count: number): number {
  let value = 0;
  for (let i = start; i < start + count; i++) value = value * 10 + (bytes[i] - ZERO);
  return value;
}
