import { t } from '@vscode/l10n';
import type { ClusteringInput } from '../cluster/method';
import type { Compute } from '../compute/compute';
import { InputError } from '../core/errors';
import type { Notice } from '../core/notice';
import { type ParameterValues, settingsFor } from '../core/parameters';
import type { OutlierScores } from '../outliers/method';
import { extractComponents } from '../project/extract';
import { axisNotices, fitAxes } from '../space/axes';
import type { Distance, Prepared } from '../space/distance';
import { suitableDistance } from '../space/distances/auto';
import { type Features, selectFeatures } from '../space/features';
import { findNeighbors, type Neighbors } from '../space/neighbors/neighbors';
import type { Space } from '../space/space';
import { readSheet } from '../table/read-sheet';
import type { Table } from '../table/table';
import { typeColumns } from '../table/type-columns';
import { clusteringMethods, distances, lookUp, outlierMethods } from './catalog';
import { type FittedClusters, numberClusters } from './clusters';
import type { Recipe } from './recipe';
import { StageCache, type Staged } from './stage-cache';

/** What a stage's time counts as. */
export type Step = 'read' | 'prepare' | 'fit' | 'assess';

export interface Measured {
  space: Space;
  prepared: Prepared;
  distance: Distance;
  notices: Notice[];
}

export interface FittedScores extends OutlierScores {
  parameters: ParameterValues;
}

/** bytes → Table → Space → clusters and scores. Each stage is cached on the part of the recipe that it reads. */
export class Stages {
  readonly cache: StageCache;

  constructor(
    private readonly bytes: Uint8Array,
    readonly compute: Compute,
    private readonly onStage?: (title: string, step: Step) => void,
  ) {
    this.cache = new StageCache(compute);
  }

  /** A cached stage that announces itself when it has to run. */
  run<Value>(title: string, step: Step, key: unknown[], work: () => Value): Staged<Value> {
    return this.cache.get(key, () => {
      this.onStage?.(title, step);
      this.compute.progress(0);
      return work();
    });
  }

  /** Every other stage starts here. */
  table(recipe: Recipe): Staged<Table> {
    const { reading, columns } = recipe;
    const title = t('Reading the table');
    this.cache.serve(recipe);
    const sheet = this.run(title, 'read', ['sheet', reading], () =>
      readSheet(this.bytes, reading, this.compute),
    );
    return this.run(title, 'read', ['table', sheet.id, columns], () =>
      typeColumns(sheet.value, columns, this.compute),
    );
  }

  prepared(recipe: Recipe): Staged<Prepared> {
    const { compute } = this;
    const { preparation } = recipe;
    const table = this.table(recipe);
    const withAxes = (features: Features): Prepared => {
      return {
        ...features,
        axes: fitAxes(features.columns, features.rows, features.scaling, compute),
        fenced: false,
      };
    };
    return this.run(t('Scaling columns'), 'prepare', ['prepared', table.id, preparation], () => {
      const prepared = withAxes(selectFeatures(table.value, preparation, compute));
      if (!preparation.varianceShare) return prepared;
      const notices = [...prepared.notices, ...axisNotices(prepared.axes, 'filled')];
      return withAxes(
        extractComponents({ ...prepared, notices }, preparation.varianceShare, table.value.rowCount, compute),
      );
    });
  }

  /** For clustering, extreme numbers are capped; everything else sees them whole. */
  space(recipe: Recipe, purpose?: 'clustering'): Staged<Measured> {
    const { id, value: whole } = this.prepared(recipe);
    const distance =
      recipe.distance.id === 'auto' ? suitableDistance(whole.columns) : lookUp(distances, recipe.distance.id);
    const settings = settingsFor(distance, recipe.distance.parameters);
    const fenced =
      purpose === 'clustering' &&
      !distance.readsColumns &&
      whole.axes.some((axis) => 'scale' in axis && axis.scale.fence);
    return this.run(t('Preparing distances'), 'prepare', ['space', id, distance.id, settings, fenced], () => {
      const prepared = { ...whole, fenced };
      const space = distance.build(prepared, settings, this.compute);
      const gaps = distance.readsColumns && whole.missing === 'auto' ? 'skipped' : 'filled';
      const notices = [...whole.notices, ...axisNotices(whole.axes, gaps, !distance.readsColumns, fenced)];
      return { space, prepared, distance, notices };
    });
  }

  clusters(recipe: Recipe): Staged<FittedClusters> {
    const { clustering, seed } = recipe;
    const method = lookUp(clusteringMethods, clustering.id);
    const settings = settingsFor(method, clustering.parameters);
    const measured = this.space(recipe, 'clustering');
    return this.run(t('Clustering'), 'fit', ['clusters', measured.id, method.id, settings, seed], () => {
      const clustering = this.compute.scratch(() =>
        method.run(this.clusteringInput(recipe), settings, this.compute),
      );
      return numberClusters(method, settings, clustering);
    });
  }

  clusteringInput(recipe: Recipe): ClusteringInput {
    const { id, value } = this.space(recipe, 'clustering');
    return {
      space: value.space,
      features: value.prepared,
      seed: recipe.seed,
      cached: (key, work) => this.cache.get(['method', id, ...key], work).value,
    };
  }

  scores(recipe: Recipe): Staged<FittedScores> {
    const { outliers, seed } = recipe;
    const method = lookUp(outlierMethods, outliers.id);
    const settings = settingsFor(method, outliers.parameters);
    const measured = this.space(recipe);
    const { space } = measured.value;
    if (space.rowCount < 3)
      throw new InputError('too-few-rows', t('Finding outliers takes at least three rows.'));
    return this.run(t('Scoring outliers'), 'fit', ['scores', measured.id, method.id, settings, seed], () => {
      const input = { space, seed, neighbors: (count: number) => this.neighbors(measured, count) };
      const fitted = this.compute.scratch(() => method.run(input, settings, this.compute));
      return { ...fitted, parameters: { ...settings, ...fitted.chosen } as ParameterValues };
    });
  }

  private neighbors({ id, value }: Staged<Measured>, count: number): Neighbors {
    return this.cache.get(['neighbors', id, count], () => findNeighbors(value.space, count, this.compute))
      .value;
  }
}
