import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import type { Notice } from '../core/notice';
import type { Field } from './fields/field';
import { type Reader, readFields } from './fields/read-fields';
import { findLayout, type Layout } from './layout/layout';
import { uniqueNames } from './layout/names';
import { transposed } from './layout/transpose';
import { unsplitNotices } from './layout/unsplit';
import { requireReadableShape } from './limits';
import { withoutAlignment } from './syntax/aligned';
import { decode } from './syntax/decode';
import { chooseDelimiter } from './syntax/delimiter';
import { linesAt } from './syntax/lines';
import { findRecords } from './syntax/records';
import { splitRow } from './syntax/split';
import type { Dialect, ReadingOptions, Source } from './table';
import { LISTED, listOf } from '../core/wording';

/** A file's cells as values, before any choice about its columns. */
export interface Sheet {
  rowCount: number;
  fields: Field[];
  /** Rows whose cells are all empty. */
  emptyRows: number[];
  reader: Reader;
  dialect: Dialect;
  notices: Notice[];
}

/** Threads take a while to start, so for a file this large they start while its rows are being found. */
const POOL_BYTES = 4_000_000;
const SMALL_BYTES = 300_000;

/** The costly pass over a file: bytes, records, the table among them, and each column's values. */
export function readSheet(file: Uint8Array, options: ReadingOptions, compute: Compute): Sheet {
  if (file.length > POOL_BYTES) compute.startPool();
  else if (file.length < SMALL_BYTES) compute.putOffPool();
  const { bytes: decoded, encoding } = decode(file, options.encoding, compute);
  const delimiter = chooseDelimiter(decoded, options.delimiter);
  const bytes = withoutAlignment(decoded, delimiter, compute);
  const rowStarts = compute.phase(0, 0.2, () => findRecords(bytes, delimiter, compute));
  const layout = findLayout({ bytes, delimiter, rowStarts }, options.headerRow, compute);
  const { source, headings } = options.transpose ? transposed(layout, compute) : layout;
  const rowCount = source.rowStarts.length - 1;
  requireReadableShape(rowCount, headings.length);

  compute.checkpoint();
  const namings = uniqueNames(headings).map((name, index) => ({ index, name, heading: headings[index] }));
  const { fields, raggedRows, emptyRows, reader } = compute.phase(0.2, 1, () =>
    readFields(source, namings, options, compute),
  );
  // Separators at the ends of the lines make no columns.
  const width = Math.max(
    1,
    1 + fields.findLastIndex(({ heading, missing }) => heading || missing < rowCount),
  );
  const { headerRow, skippedLines } = layout;
  return {
    rowCount,
    fields: fields.slice(0, width),
    emptyRows,
    reader,
    dialect: { encoding, delimiter, decimal: reader.habits.decimal, headerRow, skippedLines },
    notices: [
      ...layoutNotices(layout, options),
      ...(width === 1 ? unsplitNotices(source, headings[0]) : []),
      ...raggedNotices(
        source,
        width < fields.length ? raggedRows.filter((row) => isRagged(source, row, width)) : raggedRows,
        width,
      ),
    ],
  };
}

function layoutNotices({ headerRow, skippedLines }: Layout, options: ReadingOptions): Notice[] {
  const notices: Notice[] = [];
  if (skippedLines.length > 0) {
    notices.push({
      code: 'skipped-lines',
      message: t('These lines were skipped as titles, units, totals or notes: {0}.', listOf(skippedLines)),
    });
  }
  if (headerRow === 'none' && options.headerRow === undefined) {
    notices.push({
      code: 'no-header',
      message: t(
        'The first row looks like data, so the columns are numbered. If it holds names, set the header row.',
      ),
    });
  }
  return notices;
}

function isRagged(source: Source, row: number, width: number): boolean {
  const cells = splitRow(source, row);
  return cells.length < width || cells.slice(width).some((cell) => cell.trim());
}

function raggedNotices({ bytes, rowStarts }: Source, rows: number[], width: number): Notice[] {
  if (rows.length === 0) return [];
  const lines = linesAt(
    bytes,
    rows.slice(0, LISTED).map((row) => rowStarts[row]),
  );
  return [
    {
      code: 'ragged-rows',
      message: t(
        'These lines do not have {0} cells: {1}. Absent cells count as missing and extra ones are not read; check their separators and quotes.',
        width,
        listOf(lines, rows.length),
      ),
    },
  ];
}
