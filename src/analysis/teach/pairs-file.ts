import { t } from '@vscode/l10n';
import { InputError } from '../../core/errors';
import type { Notice } from '../../core/notice';
import type { Pair } from '../../core/pairs';
import { formatCount, listOf } from '../../core/wording';
import { decode } from '../../table/syntax/decode';
import { chooseDelimiter } from '../../table/syntax/delimiter';
import { splitText, withPlainLineEnds } from '../../table/syntax/split';

/** Lines of `a,b,relation`, with or without that header. A line that can't be used is named, and the rest are kept. */
export function readPairsFile(file: Uint8Array, rowCount: number): { pairs: Pair[]; notices: Notice[] } {
  const { bytes } = decode(file);
  const lines = splitText(withPlainLineEnds(Buffer.from(bytes).toString()), chooseDelimiter(bytes));
  const pairs: Pair[] = [];
  const malformed: number[] = [];
  const beyond: number[] = [];
  lines.forEach((cells, i) => {
    const [first = '', second = '', relation = ''] = cells.map((cell) => cell.trim().toLowerCase());
    if (first + second + relation === '' || relation === 'relation' || first.startsWith('sep=')) return;
    const [a, b] = [first, second].map((cell) => (cell === '' ? NaN : Number(cell) - 1));
    if (![a, b].every(Number.isInteger) || !['same', 'different'].includes(relation)) malformed.push(i + 1);
    else if (Math.min(a, b) < 0 || Math.max(a, b) >= rowCount) beyond.push(i + 1);
    else pairs.push({ a, b, same: relation === 'same' });
  });

  const notices: Notice[] = [];
  if (malformed.length > 0) {
    const message = t(
      'These lines of the pairs file are not two row numbers and "same" or "different": {0}.',
      listOf(malformed),
    );
    notices.push({ code: 'malformed-pairs', message });
  }
  if (beyond.length > 0) {
    const message = t(
      'These lines of the pairs file name a missing row, as the table has rows 1 to {0}: {1}.',
      formatCount(rowCount),
      listOf(beyond),
    );
    notices.push({ code: 'missing-pairs', message });
  }
  if (pairs.length === 0)
    throw new InputError('pairs', notices.at(0)?.message ?? t('The pairs file holds no pair.'));
  return { pairs, notices };
}
