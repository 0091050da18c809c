import { t } from '@vscode/l10n';
import { indices } from '../../core/arrays';
import type { Notice } from '../../core/notice';
import { splitRows } from '../syntax/split';
import type { Source } from '../table';
import { isDate } from '../values/dates';
import { anyNumber, isNumber } from '../values/numbers';
import { tidy } from '../values/text';

const SAMPLE_ROWS = 20;
/** What a Chinese or Japanese keyboard types for a comma and a semicolon. */
const FULL_WIDTH = ['，', '；', '、'];

/** For a table of one column: says so if its heading and its rows would all split into as many cells. */
export function unsplitNotices(source: Source, heading: string): Notice[] {
  const sample = indices(Math.min(SAMPLE_ROWS, source.rowStarts.length - 1));
  const lines = splitRows(source, sample).map(([cell]) => tidy(cell));
  // `5 kg` and `31 Jan 2024` are one cell each, and so is `1,5` unless a heading says otherwise.
  const isWhole = (line: string): boolean =>
    isDate(line) || (heading ? !!anyNumber(line)?.unit : isNumber(line));
  if (lines.every(isWhole)) return [];
  const separator = [',', ';', '|', ...FULL_WIDTH, ' '].find((candidate) => {
    const rows = lines.map((line) => line.split(candidate));
    const width = (heading ? heading.split(candidate) : rows[0]).length;
    // Names and phrases have spaces and commas too, but seldom a number on every line.
    return width > 1 && rows.every((cells) => cells.length === width && cells.some(isNumber));
  });
  if (!separator) return [];
  return [{ code: 'one-column', message: adviceFor(separator) }];
}

function adviceFor(separator: string): string {
  if (separator === ' ')
    return t(
      'This was read as one column, but spaces seem to separate its cells. Set the separator to a space, or save the table as CSV.',
    );
  if (FULL_WIDTH.includes(separator))
    return t(
      'This was read as one column, but the full-width "{0}" seems to separate its cells. Replace it with a plain comma.',
      separator,
    );
  return t(
    'This was read as one column, but "{0}" seems to separate its cells. If whole lines are in quotes, remove those; otherwise set the separator.',
    separator,
  );
}
