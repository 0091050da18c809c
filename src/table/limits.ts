// The largest table that Kindred takes. Past any of these it refuses before doing the work.
import { t } from '@vscode/l10n';
import { InputError } from '../core/errors';
import { formatCount } from '../core/wording';

/** Positions in a file are 32-bit. */
export const MAX_FILE_BYTES = 2 ** 31 - 1;
/** A file in another encoding can grow threefold on becoming UTF-8. */
const MAX_RECODED_BYTES = 2 ** 29 - 24;
export const MAX_ROW_BYTES = 2 ** 26;
export const MAX_ROWS = 10_000_000;
export const MAX_COLUMNS = 100_000;
/** A cell takes 8 bytes in each of up to three sets of points, which must fit the kernels' 4 GB. */
export const MAX_CELLS = 150_000_000;

/** Needs only the size, so a file that is too large need never be read. */
export function requireReadableSize(byteCount: number, encoding = 'utf-8'): void {
  if (byteCount <= (encoding === 'utf-8' ? MAX_FILE_BYTES : MAX_RECODED_BYTES)) return;
  throw new InputError(
    'too-large',
    t(
      'This file has {0} MB, and Kindred reads up to 2 GB of UTF-8, or 500 MB in another encoding. Use a sample of its rows.',
      formatCount(Math.round(byteCount / 2 ** 20)),
    ),
  );
}

export function requireReadableShape(rowCount: number, columnCount: number): void {
  const refusal = refusalOf(rowCount, columnCount);
  if (refusal) throw new InputError('too-large', refusal);
}

function refusalOf(rowCount: number, columnCount: number): string | undefined {
  if (rowCount > MAX_ROWS) {
    return t(
      'This table has more than the {0} rows that Kindred reads. Use a sample of its rows.',
      formatCount(MAX_ROWS),
    );
  }
  if (columnCount > MAX_COLUMNS) {
    return t(
      'This table has more than the {0} columns that Kindred reads. Leave some out, or check the separator.',
      formatCount(MAX_COLUMNS),
    );
  }
  if (rowCount * columnCount <= MAX_CELLS) return undefined;
  return t(
    'This table has {0} rows of {1} columns, and Kindred holds up to {2} cells. Use fewer rows or columns.',
    formatCount(rowCount),
    formatCount(columnCount),
    formatCount(MAX_CELLS),
  );
}
