import { tableText } from '../../table/write';
import type { Recipe } from '../recipe';
import type { Session } from '../session';
import { filledLabels } from './filled-labels';

export interface ExportRequests {
  /** The table with its labels filled in, as UTF-8. */
  filledTable(params: { recipe: Recipe }): Uint8Array;
}

/** Answered by the extension host, with the name of the file that the user chose, or null if they chose none. */
export interface SaveRequests {
  saveFilledTable(params: { recipe: Recipe }): string | null;
}

export function exportRequests(session: Session): ExportRequests {
  return {
    filledTable({ recipe }) {
      const pieces = tableText(session.stages.table(recipe).value, [filledLabels(session, recipe)]);
      return Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece)));
    },
  };
}
