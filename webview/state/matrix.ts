import { signal } from '@preact/signals';
import type { ColumnMatrixResult } from '../../src/analysis/results';
import { ask } from './connection';
import { Query } from './query';
import { recipe } from './recipe';
import { space } from './results';

export const columnMeasure = signal<ColumnMatrixResult['measure']>('correlation');

export const columnMatrix = new Query({
  key: () => [recipe.value, columnMeasure.value],
  ask: () => ask('columnMatrix', { recipe: recipe.value, measure: columnMeasure.value }),
  needs: space,
});
