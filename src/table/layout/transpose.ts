import { t } from '@vscode/l10n';
import Papa from 'papaparse';
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import { MAX_COLUMNS, requireReadableShape } from '../limits';
import { sharedJoin } from '../shared-array';
import { findRecords } from '../syntax/records';
import { splitRow } from '../syntax/split';
import { findLayout, type Layout } from './layout';

/** The table written out again with its columns as records, so that the rest of reading stays the same. */
export function transposed({ source, headings, headerRow }: Layout, compute: Compute): Layout {
  const { delimiter, rowStarts } = source;
  if (rowStarts.length - 1 > MAX_COLUMNS) {
    throw new InputError('too-large', t('Only a table of up to {0} rows can be transposed.', MAX_COLUMNS));
  }
  requireReadableShape(headings.length, rowStarts.length - 1);
  const rows = Array.from({ length: rowStarts.length - 1 }, (_, row) => {
    compute.checkpoint();
    return splitRow(source, row);
  });
  if (headerRow !== 'none') rows.unshift(headings);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const lines = Array.from({ length: width }, (_, column) => {
    compute.checkpoint();
    return Buffer.from(`${Papa.unparse([rows.map((row) => row[column] ?? '')], { delimiter })}\n`);
  });
  const bytes = sharedJoin(lines, compute);
  return findLayout(
    { bytes, delimiter, rowStarts: findRecords(bytes, delimiter, compute) },
    undefined,
    compute,
  );
}
