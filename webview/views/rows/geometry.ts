// Where the grid's rows and columns are. Nothing here touches the page.
import type { SortKey, Span } from '../../../src/analysis/results';

export const ROW_HEIGHT = 24;
/** Browsers cut an element off at 17 to 33 million pixels, and sooner when zoomed. */
const TALLEST = 5_000_000;
const LETTER_WIDTH = 7.6;
/** The padding, and room for the mark of the sort. */
const CELL_MARGIN = 34;
const RESULT_WIDTHS = { cluster: 124, score: 84 };

export interface Columns {
  /** The columns ahead of the file's own. The first, the row's number, never scrolls away. */
  leading: SortKey[];
  /** Each column's left edge, and last the right edge of all. */
  edges: number[];
}

export function layOutColumns(
  rowCount: number,
  results: (keyof typeof RESULT_WIDTHS)[],
  fieldLetters: Iterable<number>,
): Columns {
  const inPixels = (letters: number): number => Math.ceil(letters * LETTER_WIDTH) + CELL_MARGIN;
  const widths = [
    inPixels(Math.max(4, String(rowCount).length * 1.25)),
    ...results.map((key) => RESULT_WIDTHS[key]),
    ...Array.from(fieldLetters, inPixels),
  ];
  const edges = [0];
  for (const width of widths) edges.push(edges[edges.length - 1] + width);
  return { leading: ['row', ...results], edges };
}

export function keyOf({ leading }: Columns, column: number): SortKey {
  return leading[column] ?? column - leading.length;
}

/** Those that show beside the first. */
export function columnsInSight({ edges }: Columns, left: number, width: number): Span {
  const count = edges.length - 1;
  const firstAfter = (x: number): number => (x < edges[count] ? edges.findIndex((edge) => edge > x) : count);
  return { start: Math.max(1, firstAfter(left + edges[1]) - 1), end: firstAfter(left + width) };
}

/** `height` is the room under the headings. */
export function rowsInSight(total: number, top: number, height: number): Span {
  return {
    start: Math.floor(top / ROW_HEIGHT),
    end: Math.min(total, Math.ceil((top + height) / ROW_HEIGHT)),
  };
}

/** Grown by a step on each side, to whole steps, so that a little scrolling asks for nothing. */
export function padded({ start, end }: Span, step: number): Span {
  return { start: Math.max(0, Math.floor(start / step) - 1) * step, end: (Math.ceil(end / step) + 1) * step };
}

/** How far the rows can scroll, and how far the scroll bar's own element does for that. */
export function scrollRanges(total: number, height: number): { rows: number; bar: number } {
  const rows = Math.max(0, total * ROW_HEIGHT - height);
  return { rows, bar: Math.min(rows, TALLEST) };
}

/** The nearest offset at which `room` pixels show the span, or else its start. */
export function revealing(offset: number, room: number, { start, end }: Span): number {
  return Math.min(start, Math.max(offset, end - room));
}
