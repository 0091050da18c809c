import { t } from '@vscode/l10n';
import { formatCount } from '../../format';

const MOST_ROWS = 1000;

/** Reads a list such as "3, 17, 20-24". The rows come back counted from 0. */
export function parseRowNumbers(text: string, rowCount: number): { rows: number[] } | { problem: string } {
  const rows = new Set<number>();
  const parts = text.replace(/\s*[-–]\s*/g, '-').split(/[\s,;，、]+/);
  for (const part of parts.filter(Boolean)) {
    const ends = /^[1-9]\d*(-[1-9]\d*)?$/.test(part) ? part.split('-').map(Number) : [Infinity];
    const [first, last] = [Math.min(...ends), Math.max(...ends)];
    if (last > rowCount)
      return { problem: t('"{0}" is not a row number from 1 to {1}.', part, String(rowCount)) };
    for (let row = first; row <= last && rows.size <= MOST_ROWS; row++) rows.add(row - 1);
  }
  const grouped = /(?<![\d,])\d{1,3}(,\d{3})+(?!,?\d)/.exec(text)?.[0];
  if (grouped && Number(grouped.replaceAll(',', '')) <= rowCount)
    return { problem: t('"{0}" could be one row or two. Drop the comma, or put a space after it.', grouped) };
  if (rows.size > MOST_ROWS) return { problem: t('Enter at most {0} rows.', formatCount(MOST_ROWS)) };
  return rows.size < 2 ? { problem: t('Enter at least two row numbers.') } : { rows: [...rows] };
}
