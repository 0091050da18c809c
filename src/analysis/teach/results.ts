// What is shown about teaching. The conventions are those of results.ts.
import type { Notice } from '../../core/notice';
import type { RecipePair, RowKey } from '../recipe/recipe';
import type { Reason, RowName } from '../results';
import type { RowBits } from '../selection';

/** Do these two belong together? The first row is the one being placed: a skip passes over it. */
export interface Question {
  rows: [RowName, RowName];
  keys: [RowKey, RowKey];
  /** Their features in the table's order; in a wide table, the 40 in which they differ most. */
  cells: { column: string; values: [Reason['value'], Reason['value']]; share: number }[];
}

export interface PairStatus {
  /** Its place in the recipe. */
  index: number;
  /** Null for a row that the table no longer has. */
  rows: [RowName | null, RowName | null];
  relation: RecipePair['relation'];
  /** `unmet`: the clusters go against it. `contradictory` and `missing` pairs are kept, but not used. */
  status: 'met' | 'unmet' | 'contradictory' | 'missing';
}

export interface TeachResult {
  /** How much each column counts in the distance, the largest first. They add up to 1. */
  weights: { name: string; weight: number }[];
  /** The distance that best parts the "same" pairs from the "different" ones; null without pairs. */
  threshold: number | null;
  counts: Record<PairStatus['status'] | RecipePair['relation'], number>;
  /** At most 200 that aren't met, and the latest 200 that are; the latest first. */
  pairs: PairStatus[];
  /** Rows in another cluster than before the pairs last changed; null if there was no result before. */
  moved: number | null;
  notices: Notice[];
}

/** Where new pairs come from: rows that are all the same (listed or selected), a column of classes, or a file's bytes. */
export type PairSource =
  { rows: number[] } | { selection: RowBits } | { column: string } | { file: Uint8Array };

export interface NewPairs {
  pairs: RecipePair[];
  notices: Notice[];
}
