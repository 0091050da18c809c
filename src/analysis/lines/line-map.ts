import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import { isBlank, linesAt, visitLines } from '../../table/syntax/lines';
import type { Source, Table } from '../../table/table';
import type { Recipe } from '../recipe/recipe';
import type { Stages } from '../stages';
import { lineCheck } from './line-check';

/** An entry for each line of a file. Lines count from 0 here, as they do in the editor's API. */
export interface LineMap {
  /** The row that a line is part of, or -1. */
  rows: Int32Array;
  checks: Int32Array;
  /** The header's line, or else the first row's. */
  top: number;
}

const LINES_PER_CHECKPOINT = 4096;

export function lineMapOf(stages: Stages, recipe: Recipe): LineMap {
  requireLines(recipe);
  const { id, value } = stages.table(recipe);
  return stages.cache.get(['lines', id], () => mapLines(value, stages.compute)).value;
}

/** Where a row starts. A file can be far too large for an editor to mark and still be jumped into, so it takes no map. */
export function lineOfRow(stages: Stages, recipe: Recipe, row: number): number {
  requireLines(recipe);
  const { source, rowCount } = stages.table(recipe).value;
  if (!(row >= 0 && row < rowCount)) throw new InputError('no-such-row', t('There is no row {0}.', row + 1));
  return linesAt(source.bytes, [source.rowStarts[row]])[0] - 1;
}

function requireLines({ reading }: Recipe): void {
  if (!reading.transpose) return;
  throw new InputError(
    'transposed',
    t('Rows and columns are swapped in the set-up, so the rows have no lines in the file.'),
  );
}

function mapLines({ source, dialect }: Table, compute: Compute): LineMap {
  let lineCount = 0;
  visitLines(source.bytes, () => lineCount++ % LINES_PER_CHECKPOINT || compute.checkpoint());
  const rows = new Int32Array(lineCount).fill(-1);
  const checks = new Int32Array(lineCount);
  let line = 0;
  let row = -1;
  let firstUnclaimed = 0;
  visitLines(source.bytes, (start, end) => {
    if (line % LINES_PER_CHECKPOINT === 0) compute.checkpoint();
    checks[line] = lineCheck(source.bytes, start, end);
    if (start === source.rowStarts[row + 1]) {
      row++;
      firstUnclaimed = line;
    }
    line++;
    // A blank line is part of a row only if more of the row follows: then it is inside a quoted cell.
    if (holdsCells(source, row, start, end)) while (firstUnclaimed < line) rows[firstUnclaimed++] = row;
  });
  return { rows, checks, top: dialect.headerRow === 'none' ? rows.indexOf(0) : dialect.headerRow - 1 };
}

function holdsCells(
  { bytes, delimiter, rowStarts }: Source,
  row: number,
  start: number,
  end: number,
): boolean {
  return row >= 0 && row < rowStarts.length - 1 && !isBlank(bytes, start, end, delimiter.charCodeAt(0));
}
