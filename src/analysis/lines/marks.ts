import { InputError } from '../../core/errors';
import type { Notice } from '../../core/notice';
import { ORDINARY } from '../../explain/reasons';
import { clusterTitles } from '../names/titles';
import type { Recipe } from '../recipe/recipe';
import type { ClusteringResult, OutlierRow, Reason } from '../results';
import { flagRows } from '../outliers/scoring';
import type { Session } from '../session';
import { type LineMap, lineMapOf } from './line-map';

/** All that the text editor shows about a file, so that it can be shown without the threads. As long as the table. */
export interface Marks {
  lines: LineMap;
  /** Either half is missing if its method refuses the table. */
  clusters?: ClusterMarks;
  outliers?: OutlierMarks;
  notices: Notice[];
}

export interface ClusterMarks extends Pick<ClusteringResult, 'k' | 'structure'> {
  /** Each row's cluster: 0 for noise, and -1 for a row that is left out. */
  ofRow: Int32Array;
  /** By cluster, so noise first. */
  titles: string[];
}

export interface OutlierMarks {
  /** 1 for each row that is flagged. */
  isFlagged: Uint8Array;
  /** The line on which each of those starts, ascending. */
  lines: Int32Array;
  /** The oddest of them. The others' reasons are worked out when asked for. */
  explained: OutlierNote[];
}

export interface OutlierNote {
  row: number;
  /** 1 for the oddest row. */
  rank: number;
  /** Only the cells that stand out, of which there may be none. */
  reasons: Reason[];
}

export function markLines(session: Session, recipe: Recipe): Marks {
  const lines = lineMapOf(session.stages, recipe);
  const notices = [...session.space(recipe).notices];
  const unlessRefused = <Part>(work: () => Part): Part | undefined => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notices.push({ code: error.code, message: error.message });
      return undefined;
    }
  };
  return {
    lines,
    clusters: unlessRefused(() => markClusters(session, recipe, notices)),
    outliers: unlessRefused(() => markOutliers(session, recipe, lines, notices)),
    notices,
  };
}

export function noteOn({ row, reasons }: OutlierRow, rank: number): OutlierNote {
  return { row, rank, reasons: reasons.filter(({ oddness }) => oddness > ORDINARY) };
}

function markClusters(session: Session, recipe: Recipe, notices: Notice[]): ClusterMarks {
  const { stages } = session;
  const result = session.clustering(recipe);
  const { labels } = stages.clusters(recipe).value;
  const ofRow = new Int32Array(stages.table(recipe).value.rowCount).fill(-1);
  stages.prepared(recipe).value.rows.forEach((row, i) => (ofRow[row] = labels[i] + 1));
  notices.push(...result.notices);
  const { k, structure } = result;
  return { k, structure, ofRow, titles: clusterTitles(session, recipe) };
}

function markOutliers(session: Session, recipe: Recipe, lines: LineMap, notices: Notice[]): OutlierMarks {
  const { stages } = session;
  const result = session.outliers(recipe);
  const { rows } = stages.prepared(recipe).value;
  const flagged = flagRows(stages.scores(recipe).value, recipe.outliers).rows.map((i) => rows[i]);
  const isFlagged = new Uint8Array(stages.table(recipe).value.rowCount);
  for (const row of flagged) isFlagged[row] = 1;
  notices.push(...result.notices);
  let line = 0;
  return {
    isFlagged,
    lines: flagged.map((row) => (line = lines.rows.indexOf(row, line))),
    explained: result.top.filter((each) => each.flagged).map((each, i) => noteOn(each, i + 1)),
  };
}
