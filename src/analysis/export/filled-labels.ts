import { valueAt } from '../../table/cells';
import type { CategoryColumn } from '../../table/table';
import type { AddedColumn } from '../../table/write';
import type { Recipe } from '../recipe/recipe';
import type { Session } from '../session';

/** Each row's own label, or else the predicted one. */
export function filledLabels(session: Session, recipe: Recipe): AddedColumn {
  const labels = session.predictedLabels(recipe);
  const column = session.stages
    .table(recipe)
    .value.columns.find(({ role }) => role === 'label') as CategoryColumn;
  return { name: `${column.name}_filled`, values: labels.map((label, row) => label ?? valueAt(column, row)) };
}
