// What the Rows view and the selection bar ask and show. The conventions are those of results.ts.
import type { Notice } from '../../core/notice';
import type { Profile } from '../../explain/profile';
import type { RowBits } from '../selection';

/** A row must meet all of these. */
export interface RowFilter {
  /** Part of any cell, in any letter case. */
  text?: string;
  cluster?: number;
  flagged?: boolean;
  among?: RowBits;
}

/** A number is the position of a cell in its row. */
export type SortKey = 'row' | 'cluster' | 'score' | number;

/** Which rows are listed, and in what order. A row's place in that list is its position. */
export interface RowQuery {
  filter: RowFilter;
  sort?: { by: SortKey; descending: boolean };
}

/** From `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface ListedRow {
  row: number;
  /** These two are absent until they are known, and for a row that takes no part. */
  cluster?: number;
  score?: number;
  flagged: boolean;
  /** As typed. Very long ones are cut. */
  cells: string[];
}

export interface RowPage {
  /** How many rows meet the filter. */
  total: number;
  fields: { name: string; isNumeric: boolean }[];
  rows: ListedRow[];
}

export interface SelectionResult extends Profile {
  /** The clusters that hold most of the selected rows, with how many of them, the fullest first. */
  clusters: { cluster: number; count: number }[];
  notices: Notice[];
}
