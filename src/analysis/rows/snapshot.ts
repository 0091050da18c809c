// What the engine tells the viewer about each row, as it comes to know it. None of it is in the kernels' memory,
// so it stays valid for as long as the viewer holds it.
import type { Field } from '../../table/fields/field';
import { sharedArray } from '../../table/shared-array';
import type { Column, Source } from '../../table/table';
import type { Recipe } from '../recipe/recipe';
import { flagRows } from '../outliers/scoring';
import { packRows, type RowBits } from '../selection';
import type { Stages } from '../stages';

export interface ListedField {
  name: string;
  isNumeric: boolean;
  /** What it sorts by. Without either, that is the cells' text. */
  values?: Float64Array;
  words?: { codes: Int32Array; levels: string[]; levelValues?: number[] };
}

export interface RowsSnapshot {
  /** The same for as long as the file is read in the same way. */
  sheetId: number;
  source: Source;
  fields: ListedField[];
  /** One for each of the table's rows; NaN for one that takes no part. */
  clusters?: Float32Array;
  scores?: Float64Array;
  flagged?: RowBits;
}

export type RowsUpdate = Pick<RowsSnapshot, 'sheetId'> & Partial<RowsSnapshot>;

export function tableUpdate(stages: Stages, recipe: Recipe): RowsSnapshot {
  const [sheet, { source, columns }] = [stages.sheet(recipe), stages.table(recipe).value];
  const columnAt = new Map(columns.map((column) => [column.field, column]));
  const fields = sheet.value.fields.map((field) => listedField(field, columnAt.get(field.index)));
  return { sheetId: sheet.id, source, fields };
}

export function clustersUpdate(stages: Stages, recipe: Recipe): RowsUpdate {
  const [sheet, { rows }] = [stages.sheet(recipe), stages.prepared(recipe).value];
  const { labels } = stages.clusters(recipe).value;
  const clusters = sharedArray(Float32Array, sheet.value.rowCount).fill(NaN);
  for (let i = 0; i < rows.length; i++) clusters[rows[i]] = labels[i] + 1;
  return { sheetId: sheet.id, clusters };
}

export function scoresUpdate(stages: Stages, recipe: Recipe): RowsUpdate {
  const [sheet, { rows }] = [stages.sheet(recipe), stages.prepared(recipe).value];
  const fitted = stages.scores(recipe).value;
  const scores = sharedArray(Float64Array, sheet.value.rowCount).fill(NaN);
  for (let i = 0; i < rows.length; i++) scores[rows[i]] = fitted.scores[i];
  const flagged = packRows(flagRows(fitted, recipe.outliers).rows.map((position) => rows[position]));
  return { sheetId: sheet.id, scores, flagged };
}

function listedField(field: Field, column?: Column): ListedField {
  const { name } = field;
  if (field.kind === 'text') return { name, isNumeric: false };
  if (field.kind !== 'words') return { name, isNumeric: field.kind === 'number', values: field.values };
  const { codes, levels, levelValues } = field;
  if (levelValues || column?.type !== 'ordinal')
    return { name, isNumeric: levelValues !== undefined, words: { codes, levels, levelValues } };
  const steps = column.levels.map((_, step) => step);
  return {
    name,
    isNumeric: false,
    words: { codes: column.codes, levels: column.levels, levelValues: steps },
  };
}
