import { t } from '@vscode/l10n';
import Papa from 'papaparse';
import { InputError } from '../../core/errors';
import { sharedCopy } from '../shared-array';
import { findRecords } from '../syntax/records';
import { splitRows } from '../syntax/split';
import { findLayout, type Layout } from './layout';

const MAX_ROWS = 100_000;

/** The table written out again with its columns as records, so that the rest of reading stays the same. */
export function transposed({ source, headings, headerRow }: Layout): Layout {
  const { delimiter, rowStarts } = source;
  if (rowStarts.length - 1 > MAX_ROWS) {
    throw new InputError('too-large', t('Only a table of up to {0} rows can be transposed.', MAX_ROWS));
  }
  const rows = splitRows(source, 0, rowStarts.length - 1);
  if (headerRow !== 'none') rows.unshift(headings);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const lines = Array.from({ length: width }, (_, column) =>
    Buffer.from(`${Papa.unparse([rows.map((row) => row[column] ?? '')], { delimiter })}\n`),
  );
  const bytes = sharedCopy(Buffer.concat(lines));
  return findLayout({ bytes, delimiter, rowStarts: findRecords(bytes, delimiter) }, undefined);
}
