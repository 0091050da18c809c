import { TextDecoder } from '@exodus/bytes/encoding.js';
import type { Compute } from '../compute/compute';
import { InputError } from '../core/errors';
import { findLayout } from './layout/layout';
import { uniqueNames } from './layout/names';
import { withoutAlignment } from './syntax/aligned';
import { encodingOf } from './syntax/decode';
import { chooseDelimiter } from './syntax/delimiter';
import { recordsIn } from './syntax/records';
import { splitRow } from './syntax/split';
import type { ReadingOptions } from './table';
import { isNumber } from './values/numbers';

/** The top left corner of a table. */
export interface FirstLook {
  columnCount: number;
  columns: { name: string; isNumeric: boolean }[];
  rows: string[][];
}

/** A smaller file is read whole about as soon. */
const LEAST_BYTES = 500_000;
/** Enough for a few rows of 20,000 columns. */
const HEAD_BYTES = 1_000_000;
const SHOWN = { rows: 20, columns: 30, characters: 80 };

/** Reads only a large file's head. Null if that shows no table: it is for the whole read to say what is wrong. */
export function firstLook(file: Uint8Array, options: ReadingOptions, compute: Compute): FirstLook | null {
  if (file.length < LEAST_BYTES || options.transpose) return null;
  try {
    return cornerOf(file.slice(0, HEAD_BYTES), options, compute);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function cornerOf(head: Uint8Array, options: ReadingOptions, compute: Compute): FirstLook | null {
  const decoded = new TextDecoder(encodingOf(head, options.encoding)).decode(head, { stream: true });
  if (decoded.includes('\uFFFD')) return null;
  const recoded = Buffer.from(decoded);
  const delimiter = chooseDelimiter(recoded, options.delimiter);
  const bytes = withoutAlignment(recoded, delimiter, compute);
  const text = { bytes, delimiter };
  // The last record may be cut short, so its start serves as the end.
  const { starts } = recordsIn(text, 0, bytes.length, 0, compute);
  if (starts.length < 2) return null;
  const { source, headings } = findLayout({ ...text, rowStarts: starts }, options.headerRow, compute);

  const names = uniqueNames(headings.slice(0, SHOWN.columns));
  const rows = Array.from({ length: Math.min(SHOWN.rows, source.rowStarts.length - 1) }, (_, row) => {
    const cells = splitRow(source, row);
    return names.map((_, field) => (cells[field] ?? '').trim().slice(0, SHOWN.characters));
  });
  const columns = names.map((name, field) => ({
    name,
    isNumeric: 2 * rows.filter((row) => isNumber(row[field])).length > rows.length,
  }));
  return { columnCount: headings.length, columns, rows };
}
