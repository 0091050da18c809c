import { t } from '@vscode/l10n';
import { InputError } from '../../core/errors';
import type { Recipe } from '../recipe/recipe';
import type { Session } from '../session';
import { similarRows } from '../viewing';
import { lineMapOf, lineOfRow } from './line-map';
import { markLines, type Marks, noteOn, type OutlierNote } from './marks';

/** The text editor's requests. A kind that the panel also asks for would replace the panel's in the queue. */
export interface LineRequests {
  /** The line of the file on which a row starts, from 0. */
  lineOfRow(params: { recipe: Recipe; row: number }): number;
  /** `check` and `lineCount` are of the editor's text, which must be the text that was analysed. */
  rowOnLine(params: { recipe: Recipe; line: number; check: number; lineCount: number }): number;
  /** Where the rows nearest to one start, the nearest first. */
  similarLines(params: { recipe: Recipe; row: number; count: number }): number[];
  marks(params: { recipe: Recipe }): Marks;
  outlierNote(params: { recipe: Recipe; row: number }): OutlierNote;
}

export function lineRequests(session: Session): LineRequests {
  const { stages } = session;
  return {
    lineOfRow: ({ recipe, row }) => lineOfRow(stages, recipe, row),
    rowOnLine({ recipe, line, check, lineCount }) {
      const { rows, checks } = lineMapOf(stages, recipe);
      if (lineCount !== rows.length || check !== checks[line]) {
        throw new InputError(
          'out-of-step',
          t('The text in the editor is not the text that was analysed. Save or reopen the file.'),
        );
      }
      if (rows[line] >= 0) return rows[line];
      throw new InputError(
        'no-row',
        t('Line {0} is not a row of the table. Put the cursor on a row.', line + 1),
      );
    },
    similarLines({ recipe, row, count }) {
      const { rows } = lineMapOf(stages, recipe);
      const { neighbors } = similarRows(session.rowsInSpace(recipe), row, count, stages.compute);
      return neighbors.map((pair) => rows.indexOf(pair.rows[1].row));
    },
    marks: ({ recipe }) => markLines(session, recipe),
    outlierNote({ recipe, row }) {
      const explanation = session.explainRow(recipe, row);
      return noteOn(explanation, explanation.rank);
    },
  };
}
