import type { Notice } from '../core/notice';

export const COLUMN_TYPES = [
  'numeric',
  'ratio',
  'binary',
  'asymmetric',
  'nominal',
  'ordinal',
  'date',
  'text',
] as const;
export type ColumnType = (typeof COLUMN_TYPES)[number];

export const ROLES = ['feature', 'label', 'name', 'ignored'] as const;
export type Role = (typeof ROLES)[number];

/** Whether 01/02/2024 has the day or the month first. */
export type DateOrder = 'dmy' | 'mdy';

/** How the user wants a file read. What is left out is detected. */
export interface ReadingOptions {
  /** A WHATWG label. A byte order mark wins over it. */
  encoding?: string;
  delimiter?: string;
  decimal?: '.' | ',';
  /** For columns whose own dates don't show it. */
  dateOrder?: DateOrder;
  /** The header's line, counting from 1. */
  headerRow?: number | 'none';
  /** Further spellings of "no value". */
  missing?: string[];
  /** Swap rows and columns. */
  transpose?: boolean;
}

/** How a file was read. */
export interface Dialect {
  encoding: string;
  delimiter: string;
  decimal: '.' | ',';
  headerRow: number | 'none';
  /** Lines that hold something but are not part of the table, counting from 1. */
  skippedLines: number[];
}

/** What the user decided about one column. What is left out is inferred. */
export interface ColumnChoice {
  name: string;
  /** Makes the column a feature too, unless `role` says otherwise. */
  type?: ColumnType;
  role?: Role;
  weight?: number;
  /** Cuts numbers or dates into this many ordered bins of equal width. */
  bins?: number;
  /** An ordinal's levels from low to high, or an asymmetric binary's absent and then present state. */
  order?: string[];
}

interface ColumnBase {
  /** Unique in its table. */
  name: string;
  role: Role;
  /** Why it has this role, as a short phrase: "row numbers", "the same in every row". */
  reason: string;
  weight: number;
  /** Which of a row's cells it comes from. */
  field: number;
  missing: number;
}

/** Dates are milliseconds since 1970, UTC. NaN is a missing cell. */
export interface NumberColumn extends ColumnBase {
  type: 'numeric' | 'ratio' | 'date';
  values: Float64Array;
}

/**
 * A code is an index into `levels`, or -1 for a missing cell. Every level occurs, except in an ordinal
 * scale or an asymmetric binary. Ordinal levels run from low to high; of an asymmetric binary's two levels the second is "present".
 */
export interface CategoryColumn extends ColumnBase {
  type: 'binary' | 'asymmetric' | 'nominal' | 'ordinal';
  codes: Int32Array;
  levels: string[];
  /** What each level is as a number, if all were written as numbers. */
  levelValues?: number[];
}

/** Never a feature. Its cells stay in the source. */
export interface TextColumn extends ColumnBase {
  type: 'text';
  distinct: number;
}

export type Column = NumberColumn | CategoryColumn | TextColumn;
export type FeatureColumn = NumberColumn | CategoryColumn;

/** The file as UTF-8 without a byte order mark (written anew if transposed), and where each row sits in it. */
export interface Source {
  bytes: Uint8Array;
  delimiter: string;
  /** Row i starts at byte `rowStarts[i]`; the last entry is the end of the last row. */
  rowStarts: Uint32Array;
}

/** Columns of equal length. Large arrays are in shared buffers, so sending a table to a thread is cheap. */
export interface Table {
  rowCount: number;
  columns: Column[];
  /** The header's cell over each field. */
  headings: string[];
  source: Source;
  dialect: Dialect;
  notices: Notice[];
  /** Values such as -999 that seem to mean "missing", ready for `ReadingOptions.missing`. */
  suspectedMissing: string[];
}
