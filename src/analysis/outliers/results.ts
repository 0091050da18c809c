// What is shown about outliers. The conventions are those of results.ts.
import type { Notice } from '../../core/notice';
import type { ParameterValues } from '../../core/parameters';
import type { Reason } from '../../explain/reasons';
import type { Inspection } from '../../outliers/method';
import type { RowName } from '../results';

export interface OutlierRow extends RowName {
  score: number;
  flagged: boolean;
  reasons: Reason[];
}

/** Counts in equal bins from `from` to `to`. The last bin also holds the scores up to `highest`. */
export interface ScoreHistogram {
  from: number;
  to: number;
  highest: number;
  counts: number[];
}

export interface OutlierResult {
  method: string;
  parameters: ParameterValues;
  /** Rows that score above it are flagged. It is the suggested one unless the recipe has a threshold or a count. */
  threshold: number;
  suggestedThreshold: number;
  flaggedCount: number;
  histogram: ScoreHistogram;
  /** The oddest rows first: the flagged ones up to 100, and at least ten. */
  top: OutlierRow[];
  notices: Notice[];
}

export interface RowExplanation extends OutlierRow {
  /** 1 for the oddest row. */
  rank: number;
  /** What the method itself worked out for each column of this row, if it has such figures. */
  inspection?: Inspection;
  /** The nearest rows, each with its values in the columns of `reasons`. */
  neighbors: (RowName & { values: Reason['value'][] })[];
}

/** The first 100 of something at most, and how many there are. */
export interface Listing<Item> {
  items: Item[];
  total: number;
}

/** Faults of single cells and whole rows, as opposed to rows that are merely unusual. */
export interface FaultsResult {
  /** Cells far from what the rest of their row suggests, the worst first. */
  suspectCells: Listing<RowName & Reason>;
  /** Cells that hold something but couldn't be read as their column's type. */
  unreadableCells: Listing<RowName & { column: string; text: string }>;
  /** Sets of rows that are the same, ids and row numbers aside. `rows` has the first ten of `count`. */
  duplicateRows: Listing<{ rows: RowName[]; count: number }>;
  /** Values that repeat in a column which otherwise identifies its rows. */
  repeatedIds: Listing<{ column: string; value: string; rows: RowName[]; count: number }>;
  notices: Notice[];
}
