import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import { linesAt } from '../syntax/lines';
import type { ReadingOptions, Source } from '../table';
import { footerLength } from './footer';
import { type Line, readLines, type Shape, shapeOf } from './grid';
import { endOfPreamble, findTop, type Top, topBelow } from './header';
import { headingsOf } from './names';
import { repeatsOfHeader, withoutRecords } from './repeated-header';

/** Where the table is among a file's records. */
export interface Layout {
  /** The table's rows alone. */
  source: Source;
  /** One a column; empty where the file gives none. */
  headings: string[];
  headerRow: number | 'none';
  skippedLines: number[];
}

const HEAD = { lines: 300, bytes: 300_000 };
const TAIL = { lines: 60, bytes: 100_000 };
const MIN_LINES = 5;

export function findLayout(
  records: Source,
  headerRow: ReadingOptions['headerRow'],
  compute: Compute,
): Layout {
  const { bytes, rowStarts } = records;
  const count = rowStarts.length - 1;
  const lineNumbers = (indices: number[]): number[] =>
    linesAt(
      bytes,
      indices.map((index) => rowStarts[index]),
    );
  const chosen = typeof headerRow === 'number' ? recordOnLine(records, headerRow) : undefined;
  const head = readLines(records, 0, Math.min(count, (chosen ?? 0) + linesWithin(records, HEAD)));
  if (head.every(({ filled }) => filled === 0)) throw new InputError('empty', t('The file is empty.'));

  const shape = shapeOf(head.slice(chosen));
  const top =
    chosen !== undefined
      ? topBelow(head, chosen, shape)
      : headerRow === 'none'
        ? { header: [], first: endOfPreamble(head, shape) }
        : findTop(head, shape);
  const rows = head.slice(top.first);
  const repeats = top.header.length > 0 ? repeatsOfHeader(records, top.header[0], top.first, rows) : [];
  if (repeats.length > 0) {
    const layout = findLayout(withoutRecords(records, repeats), headerRow, compute);
    return {
      ...layout,
      skippedLines: [...layout.skippedLines, ...lineNumbers(repeats)].sort((a, b) => a - b),
    };
  }
  const { end, footer } = findEnd(records, top, rows, shape, compute);
  if (end <= top.first) throw new InputError('no-rows', t('The file has a header but no rows under it.'));

  const preamble = head
    .slice(0, top.first)
    .flatMap(({ filled }, i) => (filled && !top.header.includes(i) ? i : []));
  return {
    source: { ...records, rowStarts: rowStarts.subarray(top.first, end + 1) },
    headings: headingsFor(
      top.header.map((index) => head[index].cells),
      rows,
      shape,
    ),
    headerRow: lineNumbers(top.header)[0] ?? 'none',
    skippedLines: lineNumbers([...preamble, ...footer]),
  };
}

function linesWithin({ bytes, rowStarts }: Source, budget: { lines: number; bytes: number }): number {
  const fitting = Math.ceil((budget.bytes * rowStarts.length) / (bytes.length || 1));
  return Math.min(budget.lines, Math.max(MIN_LINES, fitting));
}

function recordOnLine({ bytes, rowStarts }: Source, line: number): number {
  const record = linesAt(bytes, [...rowStarts.subarray(0, Math.min(line, rowStarts.length - 1))]).indexOf(
    line,
  );
  if (record >= 0) return record;
  throw new InputError(
    'header-row',
    t('No row starts on line {0}. Choose another line for the header.', line),
  );
}

/** Where the rows end, and the records below them that hold something. */
function findEnd(
  records: Source,
  top: Top,
  rows: Line[],
  shape: Shape,
  compute: Compute,
): { end: number; footer: number[] } {
  const step = linesWithin(records, TAIL);
  const footer: number[] = [];
  let end = records.rowStarts.length - 1;
  // A spreadsheet can leave thousands of empty rows, so go on up for as long as there is only footer.
  for (let start = end; start === end && end > top.first;) {
    compute.checkpoint();
    start = Math.max(top.first, end - step);
    const tail = readLines(records, start, end);
    end -= footerLength(tail, rows, shape);
    footer.unshift(...tail.flatMap(({ filled }, i) => (filled && start + i >= end ? start + i : [])));
    if (end > start && end < start + tail.length) start = end;
  }
  return { end, footer };
}

function headingsFor(header: string[][], rows: Line[], { width }: Shape): string[] {
  const named = Math.max(0, ...header.map((cells) => cells.length));
  // R writes no heading over its row names.
  const lacksCorner =
    named === width - 1 &&
    rows.every(({ cells }) => cells.length === width) &&
    rows.some(({ cells }) => cells[named]) &&
    new Set(rows.map(({ cells }) => cells[0])).size === rows.length &&
    rows.length > 1;
  if (lacksCorner)
    return headingsOf(
      header.map((cells) => ['', ...cells]),
      width,
    );
  // Cells beyond the header are a fault to report, unless they are only trailing separators.
  return headingsOf(header, named || width);
}
