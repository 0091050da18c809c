import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import { formatCount } from '../../core/wording';
import { measureFrom } from '../../space/space';
import { rowName } from '../../table/cells';
import type { Table } from '../../table/table';
import { type Cell, textInDialect } from '../../table/write';
import type { RowsInSpace } from '../viewing';
import { perTableRow } from './result-columns';

/** So many rows make some 450 MB, as CSV or as JSON. That is close to the longest string that Node can make. */
export const MOST_MATRIX_ROWS = 5000;

export function refuseLargeMatrix(rowCount: number): void {
  if (rowCount <= MOST_MATRIX_ROWS) return;
  throw new InputError(
    'too-large',
    t(
      'A matrix is written for up to {0} rows, not {1}. Select some rows, or choose them with --rows.',
      formatCount(MOST_MATRIX_ROWS),
      formatCount(rowCount),
    ),
  );
}

/** The square of distances among some of the table's rows, or all. A row that takes no part has empty cells. */
export function distancesText(
  source: RowsInSpace,
  compute: Compute,
  chosen?: Iterable<number>,
): Iterable<string> {
  const { table, space } = source;
  const rows = chosen ? [...chosen] : Array.from({ length: table.rowCount }, (_, row) => row);
  refuseLargeMatrix(rows.length);
  const positionOf = perTableRow(table, source.rows, (position) => position);
  const positions = rows.map((row) => positionOf[row]);
  const [corner, ...labels] = labelsOf(table, rows);

  const distancesFrom = (from: number): Cell[] =>
    compute.scratch(() => {
      const targets = compute.ints(positions.map((position) => position ?? 0));
      const line = measureFrom(space, from, targets, compute.floats(targets.length), compute);
      return positions.map((to, i) => (to === null ? null : line[i]));
    });
  function* lines(): Generator<Cell[]> {
    yield [corner, ...labels];
    for (const [i, from] of positions.entries()) {
      compute.progress(i / rows.length);
      yield [labels[i], ...(from === null ? rows.map(() => null) : distancesFrom(from))];
    }
  }
  return textInDialect(table, lines());
}

/** A heading, and then the rows' names if they tell all of them apart, or else their numbers. */
function labelsOf(table: Table, rows: number[]): Cell[] {
  const column = table.columns.find(({ role }) => role === 'name');
  const names = new Set(rows.flatMap((row) => rowName(table, row) ?? []));
  return column && names.size === rows.length
    ? [column.name, ...names]
    : ['row', ...rows.map((row) => row + 1)];
}
