// Read by both the kernels and their callers, so it stays within what the two languages share.

/** Why `findRecordStarts` stopped. */
export enum Stop {
  Done,
  /** A record, or a quoted cell, runs on to the end of the bytes. */
  OpenRecord,
  OpenQuote,
  /** What seemed to close a quoted cell opens another. */
  UnclosedQuote,
  TooManyCells,
}

export enum RowShape {
  Whole,
  Empty,
  /** It has too few cells, or something beyond the last column. */
  Ragged,
}
