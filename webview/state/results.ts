// The engine's results, in the order in which they are asked for.
import { computed, signal } from '@preact/signals';
import type { Reply } from '../../src/analysis/protocol';
import type { RecipePair } from '../../src/analysis/recipe/recipe';
import type { TableResult, TeachResult } from '../../src/analysis/results';
import { ask } from './connection';
import { pickedRow, view } from './navigation';
import { Query } from './query';
import { recipe, recipeBeforeClustering } from './recipe';
import { selection } from './selection';

type Stage =
  | 'space'
  | 'clustering'
  | 'methodPlot'
  | 'clusterDetails'
  | 'stability'
  | 'sweep'
  | 'matrix'
  | 'outliers'
  | 'faults'
  | 'classification'
  | 'map';

function stage<K extends Stage>(kind: K, needs: Query<unknown>, after?: Query<unknown>): Query<Reply<K>> {
  const askStage = () => ask<Stage>(kind, { recipe: recipe.value }) as ReturnType<typeof ask<K>>;
  return new Query({ key: () => recipe.value, ask: askStage, needs, after });
}

export const firstLook = new Query({
  key: () => recipe.value.reading,
  ask: () => ask('firstLook', { recipe: recipe.value }),
});

export const catalog = new Query({ key: () => null, ask: () => ask('catalog', {}), after: firstLook });

export const table = new Query<TableResult>({
  key: () => [recipe.value.reading, recipe.value.columns],
  async ask() {
    const { value, failure } = await ask('table', { recipe: recipe.value });
    return failure ? { failure } : { value: JSON.parse(new TextDecoder().decode(value)) as TableResult };
  },
  after: catalog,
});

const isTeaching = (): boolean => view.value === 'teach';

export const skippedRows = signal<number[]>([]);

export const question = new Query({
  key: () => [recipe.value, skippedRows.value],
  ask: () => ask('question', { recipe: recipe.value, skipped: skippedRows.value }),
  needs: table,
  isShown: isTeaching,
});

export const space = stage('space', table, question);
export const clustering = stage('clustering', space);

/** It comes with the pairs that it is about, because the recipe's may have changed by the time one is clicked. */
export const teaching = new Query<TeachResult & { about: RecipePair[] }>({
  key: () => recipe.value,
  async ask() {
    const about = recipe.value.pairs;
    const { value, failure } = await ask('teaching', { recipe: recipe.value });
    return failure ? { failure } : { value: { ...value, about } };
  },
  needs: clustering,
  isShown: isTeaching,
});

export const clusterMap = new Query({
  key: () => recipe.value,
  ask: () => ask('clusterMap', { recipe: recipe.value }),
  needs: clustering,
  after: teaching,
  isShown: isTeaching,
});

export const matrix = stage('matrix', clustering, clusterMap);
export const outliers = stage('outliers', space, matrix);
export const map = stage('map', clustering, outliers);

export const objections = new Query({
  key: () => recipeBeforeClustering.value,
  ask: () => ask('objections', { recipe: recipe.value }),
  needs: space,
  after: outliers,
});

export const methodPlot = stage('methodPlot', clustering);
export const clusterDetails = stage('clusterDetails', clustering);
export const stability = stage('stability', clustering);
export const sweep = stage('sweep', clustering);
export const faults = stage('faults', space, outliers);

/** The picked row, or else the oddest. */
export const explainedRow = computed(() => pickedRow.value ?? outliers.answer.value.value?.top[0]?.row ?? 0);

export const explanation = new Query({
  key: () => [recipe.value, explainedRow.value],
  ask: () => ask('explainRow', { recipe: recipe.value, row: explainedRow.value }),
  needs: outliers,
});

/** Of the clustering's settings it reads only the number of clusters, so a change of method doesn't outdate it. */
export const comparison = new Query({
  key: () => [recipeBeforeClustering.value, recipe.value.clustering.parameters.k],
  ask: () => ask('compare', { recipe: recipe.value }),
  needs: space,
  after: clustering,
});

export const classification = stage('classification', clustering, clusterMap);

/** Pulled only while there is a selection. A failed clustering leaves the rest of the description. */
export const describedSelection = new Query({
  key: () => [recipe.value, selection.value?.id],
  ask: () =>
    ask('describeSelection', {
      recipe: recipe.value,
      rows: selection.value?.rows.words ?? new Uint32Array(),
      withClusters: !clustering.answer.value.failure,
    }),
  needs: space,
  after: clustering,
});
