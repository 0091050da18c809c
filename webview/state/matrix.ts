import { signal } from '@preact/signals';
import { TypedFastBitSet } from 'typedfastbitset';
import type { Kind, Params, Reply } from '../../src/analysis/protocol';
import type { ColumnMatrixResult, MatrixResult, ValueMatrixResult } from '../../src/analysis/results';
import { ask } from './connection';
import { Query } from './query';
import { recipe } from './recipe';
import { matrix, space } from './results';
import { selection } from './selection';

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

const lastOfKind = new Map<Kind, Promise<unknown>>();

/** Asks after the last of its kind is answered. Two edges ask the same things, and a waiting request would be replaced. */
export function lookUp<K extends Kind>(kind: K, params: Params<K>): Promise<Reply<K> | undefined> {
  const reply = Promise.resolve(lastOfKind.get(kind)).then(async () => (await ask(kind, params)).value);
  lastOfKind.set(kind, reply);
  return reply;
}

type Positions = Promise<TypedFastBitSet | undefined>;

let lastPositions: { matrix: MatrixResult; id?: number; positions: Positions } | undefined;

/** Where the selected rows lie in a matrix. Both edges share one answer, because it is a bit for every row. */
export function selectedPositions(matrix: MatrixResult): Positions {
  const id = selection.value?.id;
  if (lastPositions?.matrix !== matrix || lastPositions.id !== id) {
    const rows = selection.value?.rows.words.slice() ?? new Uint32Array();
    const positions = lookUp('matrixPositions', { matrixId: matrix.id, rows }).then(
      (bits) => bits && TypedFastBitSet.fromWords(bits.slice()),
    );
    lastPositions = { matrix, id, positions };
  }
  return lastPositions.positions;
}
