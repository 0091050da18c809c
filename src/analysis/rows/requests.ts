import { packRows, type RowBits } from '../selection';
import type { RowFilter, RowPage, RowQuery, Span } from './results';
import type { RowList } from './row-list';

/** Answered by the viewer thread, from the engine's newest replies to `table`, `clustering` and `outliers`. */
export interface RowRequests {
  /** How many letters wide each of the file's columns is. */
  fieldWidths(params: object): Uint8Array;
  /** Interrupts the one before it. */
  rowPage(params: { query: RowQuery; positions: Span; fields: Span }): RowPage;
  /** -1 if the row doesn't meet the filter. */
  rowPosition(params: { query: RowQuery; row: number }): number;
  rowsAt(params: { query: RowQuery; positions: Span }): RowBits;
  matchingRows(params: { filter: RowFilter }): RowBits;
}

export function rowRequests(list: () => RowList): RowRequests {
  return {
    fieldWidths: () => list().widths(),
    rowPage: ({ query, positions, fields }) => list().page(query, positions, fields),
    rowPosition: ({ query, row }) => list().rows(query).indexOf(row),
    rowsAt: ({ query, positions }) => packRows(list().rows(query).subarray(positions.start, positions.end)),
    matchingRows: ({ filter }) => packRows(list().matching(filter)),
  };
}
