import type { Compute } from '../compute/compute';
import { indicesWhere, largest } from '../core/arrays';
import { outlierReasons } from '../explain/reasons';
import { rowName } from '../table/cells';
import type { Table } from '../table/table';
import type { Recipe } from './recipe';
import type { OutlierResult } from './results';
import type { FittedScores, Measured } from './stages';

const FEWEST_LISTED = 10;
const MOST_LISTED = 100;

export interface Flags {
  threshold: number;
  /** Rows of the space, ascending. */
  rows: Int32Array;
}

/** The rows above the threshold: the user's, the one that leaves their count, or else the method's own. */
export function flagRows(
  { scores, threshold: suggested }: FittedScores,
  { count, threshold = suggested }: Recipe['outliers'],
): Flags {
  if (count === undefined)
    return { threshold, rows: indicesWhere(scores.length, (row) => scores[row] > threshold) };
  const ranked = largest(scores, count + 1);
  return {
    threshold: scores[ranked[ranked.length - 1]],
    rows: Int32Array.from(ranked.slice(0, count)).sort(),
  };
}

export function describeOutliers(
  table: Table,
  { space, prepared }: Measured,
  method: string,
  { scores, parameters, notices = [] }: FittedScores,
  flags: Flags,
  compute: Compute,
): OutlierResult {
  const listed = largest(scores, Math.max(FEWEST_LISTED, Math.min(MOST_LISTED, flags.rows.length)));
  const top = listed.map((row, rank) => {
    compute.progress(rank / listed.length);
    return {
      row: prepared.rows[row],
      name: rowName(table, prepared.rows[row]),
      score: scores[row],
      flagged: rank < flags.rows.length,
      reasons: outlierReasons(space, prepared, row, compute),
    };
  });
  return { method, parameters, threshold: flags.threshold, flaggedCount: flags.rows.length, top, notices };
}
