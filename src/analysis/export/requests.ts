import { t } from '@vscode/l10n';
import { InputError } from '../../core/errors';
import { tableText } from '../../table/write';
import type { Recipe } from '../recipe/recipe';
import { type RowBits, unpackRows } from '../selection';
import type { Session } from '../session';
import { distancesText } from './distances';
import { filledLabels } from './filled-labels';
import { writeWhole } from './files';
import { type ReportHeading, reportPage } from './report-page';
import { clusterColumns, outlierColumns } from './result-columns';

/** What the engine can write. Without `rows`, it is about all of them. */
export type Content =
  | { kind: 'results' | 'distances'; rows?: RowBits }
  | { kind: 'filled' }
  | { kind: 'report'; credit?: string };

export interface ExportParams {
  recipe: Recipe;
  content: Content;
  /** The extension host asks the user for the place and fills these in, whatever the page has sent. */
  output?: { path: string; heading: ReportHeading };
}

export interface ExportRequests {
  /** Writes a file piece by piece. Gives a sentence for each part that it had to do without. */
  export(params: ExportParams): string[];
}

export interface Picture {
  /** The chart's name. */
  title: string;
  format: 'png' | 'svg';
  bytes: Uint8Array;
}

/** Answered by the extension host, with the name of the file that the user chose, or null if they chose none. */
export interface SaveRequests {
  saveFilledTable(params: { recipe: Recipe }): string | null;
  savePicture(params: Picture): string | null;
}

export function exportRequests(session: Session): ExportRequests {
  const { stages } = session;

  function textOf({ recipe, content, output }: ExportParams, omissions: string[]): Iterable<string> {
    const table = stages.table(recipe).value;
    const rows = 'rows' in content && content.rows ? unpackRows(content.rows) : undefined;
    if (rows?.some((row) => row >= table.rowCount))
      throw new InputError('outdated', t('The table has changed since these rows were selected.'));
    switch (content.kind) {
      case 'filled':
        return tableText(table, [filledLabels(session, recipe)]);
      case 'distances':
        return distancesText(session.rowsInSpace(recipe), stages.compute, rows);
      case 'report':
        return [reportPage(session, recipe, output!.heading)];
      case 'results': {
        // A method that refuses this table shouldn't keep the other results in.
        const columns = [clusterColumns, outlierColumns].flatMap((columnsOf) => {
          try {
            return columnsOf(session, recipe);
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
            omissions.push(t('Some result columns are missing: {0}', error.message));
            return [];
          }
        });
        return tableText(table, columns, rows);
      }
    }
  }

  function* untilCancelled(pieces: Iterable<string>): Generator<string> {
    for (const piece of pieces) {
      stages.compute.checkpoint();
      yield piece;
    }
  }

  return {
    export(params) {
      const omissions: string[] = [];
      writeWhole(params.output!.path, untilCancelled(textOf(params, omissions)));
      return [...new Set(omissions)];
    },
  };
}
