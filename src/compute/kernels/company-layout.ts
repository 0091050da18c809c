// What the kernels of the default outlier score and their callers agree on.

/** Rows go through the search for their company in groups, one to each lane of a vector. */
export const GROUP_SIZE = 4;
/** A panel holds so many references as float32, slot by slot. Any more, and their sums would outnumber the registers. */
export const PANEL_SIZE = 6;

/** A cell this odd is enough to flag its row. */
export const WILD = 7.5;

/** What is normal for a number: a line of float64 for each of these, with an entry a slot. */
export enum Norm {
  /** The usual size of a miss, and that of the part which the row's other misses don't predict. */
  Miss,
  Unexplained,
  /** Where the column's two tails start, and how far beyond each makes one usual miss. */
  Low,
  High,
  LowStep,
  HighStep,
  Count,
}
