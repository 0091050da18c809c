import { t } from '@vscode/l10n';
import { InputError } from '../../core/errors';
import { formatCount, quoted } from '../../core/wording';
import type { FeatureColumn, Table } from '../../table/table';
import type { Recipe } from '../recipe/recipe';
import type { Stages } from '../stages';
import type { Layout } from './layout';
import type { MapAxis } from './results';
import { rowDraw } from './row-draw';

/** The share of the gap between two levels that a level's rows are spread over. */
const JITTER = 0.6;

/** Two columns as they are in the file: not scaled, capped or filled in. Too quick to be worth caching. */
export function columnLayout(stages: Stages, recipe: Recipe, names: [string, string]): Layout {
  const { rows } = stages.prepared(recipe).value;
  const columns = names.map((name) => drawableColumn(stages.table(recipe).value, name));
  const places = new Float64Array(2 * rows.length);
  columns.forEach((column, axis) => {
    stages.compute.checkpoint();
    for (let i = 0; i < rows.length; i++) places[2 * i + axis] = placeOf(column, rows[i], axis);
  });
  let unplaced = 0;
  for (let at = 0; at < places.length; at += 2) {
    if (!Number.isNaN(places[at] + places[at + 1])) continue;
    places[at] = places[at + 1] = NaN;
    unplaced++;
  }
  const message =
    unplaced === 1
      ? t('1 row is not on the map, because it lacks one of the two values.')
      : t('{0} rows are not on the map, because they lack one of the two values.', formatCount(unplaced));
  return {
    places,
    axes: [columnAxis(columns[0]), columnAxis(columns[1])],
    loadings: [],
    notices: unplaced > 0 ? [{ code: 'map-gaps', message }] : [],
  };
}

export function drawableColumn({ columns }: Table, name: string): FeatureColumn {
  const column = columns.find((candidate) => candidate.name === name);
  if (column && column.type !== 'text') return column;
  throw new InputError(
    'no-such-column',
    t('The table has no column {0} of numbers, dates or categories.', quoted(name)),
  );
}

function placeOf(column: FeatureColumn, row: number, axis: number): number {
  if ('values' in column) return column.values[row];
  const code = column.codes[row];
  return code < 0 ? NaN : code + JITTER * (rowDraw(row, axis ? 'y' : 'x') - 0.5);
}

function columnAxis(column: FeatureColumn): MapAxis {
  const units = 'levels' in column ? column.levels : column.type === 'date' ? 'date' : 'number';
  return { title: column.name, units };
}
