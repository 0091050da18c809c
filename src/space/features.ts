import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import type { Ints } from '../compute/kernels';
import { indices, indicesWhere, largest } from '../core/arrays';
import { InputError } from '../core/errors';
import type { Notice } from '../core/notice';
import { standardDeviation } from '../core/statistics';
import { formatCount, listOf } from '../core/wording';
import type { FeatureColumn, NumberColumn, Table } from '../table/table';
import { presentValues } from './axes';
import type { MissingPolicy, Preparation, Scaling } from './preparation';
import { standardizeRows } from './row-scaling';

/** The rows and columns of a table that take part in the analysis. */
export interface Features {
  /** Row i of every space is row `rows[i]` of the table. */
  rows: Ints;
  columns: FeatureColumn[];
  scaling: Scaling;
  missing: MissingPolicy;
  notices: Notice[];
}

export function selectFeatures(table: Table, preparation: Preparation, compute: Compute): Features {
  const notices: Notice[] = [];
  let columns = table.columns.filter(
    (column): column is FeatureColumn =>
      column.role === 'feature' &&
      column.type !== 'text' &&
      column.weight > 0 &&
      column.missing < table.rowCount,
  );
  if (columns.length === 0) throw noFeatures(table);

  if (preparation.mostVariable) columns = keepMostVariable(columns, preparation.mostVariable, notices);
  const rows = usableRows(columns, table.rowCount, preparation.missing, notices);
  if (preparation.scaleRows) columns = standardizeRows(columns, table.rowCount);
  // Columns that can be compared along a row share a unit already.
  const scaling = preparation.scaleRows && preparation.scale === 'auto' ? 'none' : preparation.scale;
  return { rows: compute.ints(rows), columns, scaling, missing: preparation.missing, notices };
}

/** The same features for some of their rows, less any column that is empty there. */
export function featuresOfRows(features: Features, positions: Int32Array, compute: Compute): Features {
  const rows = compute.ints(positions.map((position) => features.rows[position]));
  const columns = features.columns.filter(
    (column) => column.missing === 0 || presentValues(column, rows).length > 0,
  );
  return { ...features, rows, columns };
}

function isQuantity(column: FeatureColumn): column is NumberColumn {
  return column.type === 'numeric' || column.type === 'ratio';
}

/** How many of the columns each row of the table lacks. */
export function countGaps(columns: FeatureColumn[]): Int32Array {
  const gaps = new Int32Array(('values' in columns[0] ? columns[0].values : columns[0].codes).length);
  for (const column of columns.filter(({ missing }) => missing > 0)) {
    if ('values' in column)
      for (let row = 0; row < gaps.length; row++) gaps[row] += Number(Number.isNaN(column.values[row]));
    else for (let row = 0; row < gaps.length; row++) gaps[row] += Number(column.codes[row] < 0);
  }
  return gaps;
}

function noFeatures(table: Table): InputError {
  const unsplit = table.notices.find(({ code }) => code === 'one-column');
  if (unsplit) return new InputError('no-features', unsplit.message);
  const reasons = table.columns.map(({ name, role, reason, weight }) =>
    role === 'feature' && weight === 0 ? t('{0} (weight 0)', name) : t('{0} ({1})', name, reason),
  );
  return new InputError(
    'no-features',
    t('No column can tell rows apart: {0}. Give a column a type to make it a feature.', listOf(reasons)),
  );
}

function keepMostVariable(columns: FeatureColumn[], count: number, notices: Notice[]): FeatureColumn[] {
  const quantities = columns.filter(isQuantity);
  if (quantities.length <= count) return columns;
  const rows = indices(quantities[0].values.length);
  const spreads = quantities.map((column) => standardDeviation(presentValues(column, rows)));
  const kept = new Set(largest(spreads, count).map((i) => quantities[i]));
  notices.push({
    code: 'most-variable',
    message: t(
      'Kept the {0} most variable of {1} numeric columns: {2}.',
      formatCount(count),
      formatCount(quantities.length),
      listOf([...kept].map((column) => column.name)),
    ),
  });
  return columns.filter((column) => !isQuantity(column) || kept.has(column));
}

function usableRows(
  columns: FeatureColumn[],
  rowCount: number,
  policy: MissingPolicy,
  notices: Notice[],
): Int32Array {
  const isComplete = ({ missing }: FeatureColumn): boolean => missing === 0;
  if (policy === 'drop' ? columns.every(isComplete) : columns.some(isComplete)) return indices(rowCount);
  const gaps = countGaps(columns);
  const allowed = policy === 'drop' ? 0 : columns.length - 1;
  const rows = indicesWhere(rowCount, (row) => gaps[row] <= allowed);
  if (rows.length === 0) {
    throw new InputError(
      'no-rows',
      t('Every row has a missing cell. Fill missing cells instead of dropping rows.'),
    );
  }
  if (rows.length < rowCount) {
    const left = indicesWhere(rowCount, (row) => gaps[row] > allowed);
    const list = listOf(Array.from(left, (row) => row + 1));
    notices.push({
      code: 'rows-left-out',
      message:
        policy === 'drop'
          ? t('Rows with a missing cell are left out: {0}.', list)
          : t('Rows with no value in any feature are left out: {0}.', list),
    });
  }
  return rows;
}
