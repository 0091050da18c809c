// Files that were joined end to end each bring their header along.
import { LINE_FEED, RETURN, SPACE, TAB } from '../../compute/kernels/bytes';
import { sharedArray, sharedJoin } from '../shared-array';
import { splitRow, textOfRows } from '../syntax/split';
import type { Source } from '../table';
import type { Line } from './grid';

/** A byte order mark, and a line end or two. */
const MOST_SLACK = 7;
const MARK_OPENING = 0xef;

/** The records from `first` on that spell the header out again. `rows` are the first few of them. */
export function repeatsOfHeader(records: Source, header: number, first: number, rows: Line[]): number[] {
  const { bytes, rowStarts } = records;
  const text = textOfRows(records, header, header + 1).trim();
  const [size, opening] = [Buffer.byteLength(text), bytes[rowStarts[header]]];
  const repeats: number[] = [];
  for (let record = first; record < rowStarts.length - 1; record++) {
    const start = rowStarts[record];
    const slack = rowStarts[record + 1] - start - size;
    const mayMatch =
      slack >= 0 && slack <= MOST_SLACK && (bytes[start] === opening || bytes[start] === MARK_OPENING);
    if (mayMatch && textOfRows(records, record, record + 1).trim() === text) repeats.push(record);
  }
  if (repeats.length === 0) return [];
  // Where every heading is also one of its column's values, a row may equal the header by chance.
  const others = rows.filter((_, i) => !repeats.includes(first + i));
  const headings = splitRow(records, header);
  const isOnlyHeading = (heading: string, i: number): boolean =>
    others.every(({ cells }) => cells[i]?.trim() !== heading.trim());
  return headings.length > 1 && others.length > 1 && headings.some(isOnlyHeading) ? repeats : [];
}

/** A copy in which those records are blank lines. */
export function withoutRecords({ bytes, delimiter, rowStarts }: Source, dropped: number[]): Source {
  const isDropped = new Set(dropped);
  // The byte order mark lies before the bytes, and stays there.
  const copy = sharedJoin([new Uint8Array(bytes.buffer, 0, bytes.byteOffset + bytes.length)]).subarray(
    bytes.byteOffset,
  );
  const blank = delimiter === ' ' ? TAB : SPACE;
  for (const record of dropped)
    for (let at = rowStarts[record]; at < rowStarts[record + 1]; at++)
      if (copy[at] !== LINE_FEED && copy[at] !== RETURN) copy[at] = blank;
  const kept = sharedArray(Uint32Array, rowStarts.length - dropped.length);
  kept.set(rowStarts.filter((_, record) => !isDropped.has(record)));
  return { bytes: copy, delimiter, rowStarts: kept };
}
