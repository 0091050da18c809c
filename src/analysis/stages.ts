import { t } from '@vscode/l10n';
import { type Clustering, type ClusteringInput, runClustering } from '../cluster/method';
import { clusterWithout } from '../cluster/without-rows';
import type { Compute } from '../compute/compute';
import type { Notice } from '../core/notice';
import { pairsAmong } from '../core/pairs';
import { type ParameterSet, type ParameterValues, type Settings, settingsFor } from '../core/parameters';
import { learned } from '../learn/learned';
import { extractComponents } from '../project/extract';
import { axisNotices, fitAxes } from '../space/axes';
import type { Distance, Prepared } from '../space/distance';
import { suitableDistance } from '../space/distances/auto';
import { euclidean } from '../space/distances/minkowski';
import { type Features, featuresOfRows, selectFeatures } from '../space/features';
import { requireMeasurable } from '../space/overflow';
import type { Space } from '../space/space';
import { readSheet, type Sheet } from '../table/read-sheet';
import type { Table } from '../table/table';
import { typeColumns } from '../table/type-columns';
import { clusteringMethods, distances, lookUp } from './catalog';
import { type FittedClusters, numberClusters } from './clusters/clusters';
import type { Subject } from './clusters/subject';
import { type ResolvedPairs, resolvePairs } from './teach/pairs';
import type { Recipe } from './recipe/recipe';
import { type FittedScores, flagRows, scoreRows } from './outliers/scoring';
import { StageCache, type Staged } from './stage-cache';

/** What a stage's time counts as. */
export type Step = 'read' | 'prepare' | 'fit' | 'assess';

export interface Measured {
  space: Space;
  prepared: Prepared;
  distance: Distance;
  settings: Settings<ParameterSet>;
  notices: Notice[];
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

  assess<Value>(title: string, key: unknown[], work: () => Value): Staged<Value> {
    return this.run(title, 'assess', key, work);
  }

  /** A stage whose result is plain data, so the shared memory that it worked in is freed at once. */
  report<Value>(title: string, key: unknown[], work: () => Value): Value {
    return this.assess(title, key, () => this.compute.scratch(work)).value;
  }

  /** Every other stage starts here. */
  sheet(recipe: Recipe): Staged<Sheet> {
    this.cache.serve(recipe);
    return this.run(t('Reading the table'), 'read', ['sheet', recipe.reading], () =>
      readSheet(this.bytes, recipe.reading, this.compute),
    );
  }

  table(recipe: Recipe): Staged<Table> {
    const [sheet, { columns }] = [this.sheet(recipe), recipe];
    return this.run(t('Reading the table'), 'read', ['table', sheet.id, columns], () =>
      typeColumns(sheet.value, columns, this.compute),
    );
  }

  /** The user's own columns, which explanations speak of even where principal components replace them. */
  features(recipe: Recipe): Staged<Features> {
    const { id, value } = this.table(recipe);
    const preparation = { ...recipe.preparation, varianceShare: undefined };
    return this.run(t('Choosing columns'), 'prepare', ['features', id, preparation], () =>
      selectFeatures(value, preparation, this.compute),
    );
  }

  prepared(recipe: Recipe): Staged<Prepared> {
    const { compute } = this;
    const { preparation } = recipe;
    const [table, own] = [this.table(recipe), this.features(recipe)];
    const withAxes = (features: Features): Prepared => {
      return {
        ...features,
        axes: fitAxes(features.columns, features.rows, features.scaling, compute),
        fenced: false,
      };
    };
    return this.run(t('Scaling columns'), 'prepare', ['prepared', own.id, preparation.varianceShare], () => {
      const prepared = withAxes(own.value);
      if (!preparation.varianceShare) return prepared;
      const notices = [...prepared.notices, ...axisNotices(prepared.axes, 'filled')];
      return withAxes(
        extractComponents({ ...prepared, notices }, preparation.varianceShare, table.value.rowCount, compute),
      );
    });
  }

  /** For clustering, extreme numbers are capped; everything else sees them whole. */
  space(recipe: Recipe, purpose?: 'clustering'): Staged<Measured> {
    return this.measured(recipe, this.distance(recipe), recipe.distance.parameters, purpose);
  }

  private distance(recipe: Recipe): Distance {
    if (recipe.distance.id !== 'auto') return lookUp(distances, recipe.distance.id);
    return this.pairs(recipe).value.kept.length > 0
      ? learned
      : suitableDistance(this.prepared(recipe).value.columns);
  }

  /** The space that pairs are learned in. */
  untaught(recipe: Recipe): Staged<Measured> {
    return this.measured(recipe, euclidean, {}, 'clustering');
  }

  pairs(recipe: Recipe): Staged<ResolvedPairs> {
    return resolvePairs(this, recipe);
  }

  private measured(
    recipe: Recipe,
    distance: Distance,
    parameters: ParameterValues,
    purpose?: 'clustering',
  ): Staged<Measured> {
    const { id, value: whole } = this.prepared(recipe);
    const settings = settingsFor(distance, parameters);
    const pairs = distance.learns ? this.pairs(recipe) : undefined;
    const fenced =
      purpose === 'clustering' &&
      !distance.readsColumns &&
      whole.axes.some((axis) => 'scale' in axis && axis.scale.fence);
    return this.run(
      t('Preparing distances'),
      'prepare',
      ['space', id, distance.id, settings, fenced, pairs?.id],
      () => {
        const prepared = { ...whole, fenced, pairs: pairs?.value.kept };
        const space = distance.build(prepared, settings, this.compute);
        requireMeasurable(space, whole.axes, this.compute);
        const gaps = distance.skipsGaps && whole.missing === 'auto' ? 'skipped' : 'filled';
        const notices = [
          ...whole.notices,
          ...axisNotices(whole.axes, gaps, !distance.readsColumns, fenced),
          ...(space.notices ?? []),
        ];
        return { space, prepared, distance, settings, notices };
      },
    );
  }

  /** Some of the space's rows, scaled by themselves: a tight group's spread counts, and a wild row's no longer does. */
  spaceOfRows(
    { prepared, distance, settings }: Measured,
    positions: Int32Array,
    purpose?: 'clustering',
  ): Space {
    const features = featuresOfRows(prepared, positions, this.compute);
    const axes = fitAxes(features.columns, features.rows, features.scaling, this.compute);
    return distance.build(
      {
        ...features,
        axes,
        fenced: purpose === 'clustering',
        pairs: prepared.pairs && pairsAmong(prepared.pairs, positions),
      },
      settings,
      this.compute,
    );
  }

  clusters(recipe: Recipe): Staged<FittedClusters> {
    const { clustering, seed } = recipe;
    const method = lookUp(clusteringMethods, clustering.id);
    const settings = settingsFor(method, clustering.parameters);
    const measured = this.space(recipe, 'clustering');
    const scores = clustering.withoutOutliers ? this.scores(recipe) : undefined;
    const pairs = method.learns ? this.pairs(recipe) : undefined;
    const key = [
      'clusters',
      measured.id,
      pairs?.id,
      method.id,
      settings,
      seed,
      scores && [scores.id, recipe.outliers],
    ];
    return this.run(t('Clustering'), 'fit', key, () => {
      const input = this.clusteringInput(recipe, method.learns);
      const fit = (some: ClusteringInput): Clustering => runClustering(method, some, settings, this.compute);
      const fitSome = (kept: Int32Array): Clustering =>
        fit({ ...this.inputOfRows(recipe, input, kept), cached: (_, work) => work() });
      const flagged = scores ? flagRows(scores.value, recipe.outliers).rows : new Int32Array();
      return numberClusters(
        method,
        settings,
        this.compute.scratch(() =>
          flagged.length > 0 ? clusterWithout(flagged, input.space.rowCount, fitSome) : fit(input),
        ),
      );
    });
  }

  /** A method that learns from the pairs by itself starts from the space that hasn't. */
  startingSpace(recipe: Recipe, learns = false): Staged<Measured> {
    return learns && this.distance(recipe) === learned
      ? this.untaught(recipe)
      : this.space(recipe, 'clustering');
  }

  clusteringInput(recipe: Recipe, learns = false): ClusteringInput {
    const { id, value } = this.startingSpace(recipe, learns);
    return {
      pairs: learns ? this.pairs(recipe).value.kept : undefined,
      space: value.space,
      features: value.prepared,
      seed: recipe.seed,
      cached: (key, work) => this.cache.get(['method', id, ...key], work).value,
    };
  }

  /** A method's input for some of its rows, scaled by themselves. */
  inputOfRows(recipe: Recipe, { features, pairs, seed }: Subject, kept: Int32Array): Subject {
    return {
      space: this.spaceOfRows(this.startingSpace(recipe, pairs !== undefined).value, kept, 'clustering'),
      features: featuresOfRows(features, kept, this.compute),
      pairs: pairs && pairsAmong(pairs, kept),
      seed,
    };
  }

  scores(recipe: Recipe): Staged<FittedScores> {
    return scoreRows(this, recipe);
  }
}
