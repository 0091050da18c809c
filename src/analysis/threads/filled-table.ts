import { valueAt } from '../../table/cells';
import type { CategoryColumn } from '../../table/table';
import { type AddedColumn, tableText } from '../../table/write';
import type { Recipe } from '../recipe';
import type { Session } from '../session';

/** The table with one more column: each row's own label, or else the predicted one. */
export function filledTable(session: Session, recipe: Recipe): Iterable<string> {
  const labels = session.predictedLabels(recipe);
  const table = session.stages.table(recipe).value;
  const column = table.columns.find(({ role }) => role === 'label') as CategoryColumn;
  const values = labels.map((label, row) => label ?? valueAt(column, row)) as AddedColumn['values'];
  // A full stop in a label is no decimal mark.
  const dialect = { ...table.dialect, decimal: '.' as const };
  return tableText({ ...table, dialect }, [{ name: `${column.name}_filled`, values }]);
}
