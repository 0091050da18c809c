import { signal } from '@preact/signals';
import type { ColumnMatrixResult, MatrixResult, ValueMatrixResult } from '../../src/analysis/results';
import { ask } from './connection';
import { Query } from './query';
import { recipe } from './recipe';
import { matrix, space } from './results';

export const columnMeasure = signal<ColumnMatrixResult['measure']>('correlation');

export const columnMatrix = new Query({
  key: () => [recipe.value, columnMeasure.value],
  ask: () => ask('columnMatrix', { recipe: recipe.value, measure: columnMeasure.value }),
  needs: space,
});

/** It comes with the order of rows that it belongs to, so that the two never change apart. */
export const valueMatrix = new Query<{ matrix: MatrixResult; columns: ValueMatrixResult }>({
  key: () => recipe.value,
  async ask() {
    const rows = matrix.answer.peek().value!;
    const { value, failure } = await ask('valueMatrix', { recipe: recipe.value });
    return failure ? { failure } : { value: { matrix: rows, columns: value } };
  },
  needs: matrix,
});
