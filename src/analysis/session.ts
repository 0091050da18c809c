import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import { countMoved } from '../evaluate/matching';
import { redundancyNotices } from '../evaluate/redundancy';
import { summarizeColumns, withExactCounts } from '../table/summary';
import { type ClassificationResult, describeClassification, predictLabels } from './teach/classification';
import { detailClusters } from './clusters/details';
import { ownColumns } from './clusters/profiles';
import type { ClusterDetails, CompareResult, StabilityResult, SweepResult } from './clusters/results';
import { assessClusters } from './clusters/clusters';
import { compareMethods } from './clusters/compare';
import { findFaults } from './outliers/faults';
import { gatherPairs } from './teach/new-pairs';
import { describeOutliers, explainRow } from './outliers/outliers';
import type { FaultsResult, OutlierResult, RowExplanation } from './outliers/results';
import type { Recipe } from './recipe/recipe';
import type { ClusteringResult, SpaceResult, TableResult } from './results';
import { peerGroups } from './outliers/peer-groups';
import { measureStability } from './clusters/stability';
import { Stages, type Step } from './stages';
import { sweepClusterCounts } from './clusters/sweep';
import type { NewPairs, PairSource, Question, TeachResult } from './teach/results';
import { askQuestions, describeTeaching } from './teach/teaching';
import type { RowsInSpace } from './viewing';

/** One file's analysis: recipes in, results out. The panel and the command line are shells around it. */
export class Session {
  readonly stages: Stages;
  /** What `teaching` last saw, to tell how many rows an answer moved. */
  private lastTaught?: { features: number; pairs: number; labels: Int32Array; moved: number | null };

  constructor(
    bytes: Uint8Array,
    private readonly compute: Compute,
    onStage?: (title: string, step: Step) => void,
  ) {
    this.stages = new Stages(bytes, compute, onStage);
  }

  table(recipe: Recipe): TableResult {
    const { id, value: table } = this.stages.table(recipe);
    const { rowCount, dialect, suspectedMissing, notices } = table;
    return this.stages.assess(t('Summarising columns'), ['summary', id], () => {
      return { rowCount, dialect, columns: summarizeColumns(table, this.compute), suspectedMissing, notices };
    }).value;
  }

  /** `table`, with each column's different values counted to the end. */
  describe(recipe: Recipe): TableResult {
    const result = this.table(recipe);
    return {
      ...result,
      columns: withExactCounts(result.columns, this.stages.table(recipe).value, this.compute),
    };
  }

  space(recipe: Recipe): SpaceResult {
    const { id, value } = this.stages.space(recipe);
    const { prepared, distance, notices } = value;
    const pairs = this.stages.pairs(recipe);
    return this.stages.assess(t('Comparing columns'), ['redundancy', id, pairs.id], () => ({
      distance: distance.id,
      scale: distance.readsColumns ? 'minmax' : prepared.scaling,
      rowCount: prepared.rows.length,
      columnCount: prepared.columns.length,
      notices: [...notices, ...pairs.value.notices, ...redundancyNotices(prepared, this.compute)],
    })).value;
  }

  clustering(recipe: Recipe): ClusteringResult {
    const { stages, compute } = this;
    const [table, measured, clusters] = [
      stages.table(recipe),
      stages.space(recipe, 'clustering'),
      stages.clusters(recipe),
    ];
    return this.stages.report(t('Judging the clusters'), ['clustering', clusters.id], () => {
      const described = ownColumns(table.value, measured.value.prepared, recipe.preparation, compute);
      const input = stages.clusteringInput(recipe);
      return assessClusters(table.value, measured.value, described, clusters.value, input, compute);
    });
  }

  clusterDetails(recipe: Recipe): ClusterDetails {
    const { quality } = this.clustering(recipe);
    const [measured, clusters] = [this.stages.space(recipe, 'clustering'), this.stages.clusters(recipe)];
    return this.stages.report(t('Measuring the criteria'), ['details', clusters.id], () =>
      detailClusters(measured.value.space, clusters.value, quality, recipe.seed, this.compute),
    );
  }

  stability(recipe: Recipe): StabilityResult {
    return measureStability(this.stages, recipe);
  }

  sweep(recipe: Recipe): SweepResult {
    return sweepClusterCounts(this.stages, recipe);
  }

  compare(recipe: Recipe): CompareResult {
    return compareMethods(this.stages, recipe);
  }

  outliers(recipe: Recipe): OutlierResult {
    const { id } = this.stages.scores(recipe);
    return this.stages.report(t('Explaining outliers'), ['outliers', id, recipe.outliers], () =>
      describeOutliers(this.stages, recipe),
    );
  }

  faults(recipe: Recipe): FaultsResult {
    const { id } = peerGroups(this.stages, recipe);
    return this.stages.report(t('Looking for faults'), ['faults', id, recipe.seed], () =>
      findFaults(this.stages, recipe),
    );
  }

  explainRow(recipe: Recipe, row: number): RowExplanation {
    return explainRow(this.stages, recipe, row);
  }

  /** `skipped` are rows not to ask about. */
  questions(recipe: Recipe, skipped: number[], count: number): Question[] {
    return this.compute.scratch(() => askQuestions(this.stages, recipe, skipped, count));
  }

  newPairs(recipe: Recipe, source: PairSource): NewPairs {
    return gatherPairs(this.stages, recipe, source);
  }

  teaching(recipe: Recipe): TeachResult {
    const { stages } = this;
    const [features, pairs, clusters, space] = [
      stages.features(recipe),
      stages.pairs(recipe),
      stages.clusters(recipe),
      stages.space(recipe),
    ];
    const described = this.stages.report(
      t('Checking the pairs'),
      ['teaching', pairs.id, clusters.id, space.id],
      () => describeTeaching(stages, recipe),
    );
    const { labels } = clusters.value;
    const last = this.lastTaught?.features === features.id ? this.lastTaught : undefined;
    const moved = last?.pairs === pairs.id ? last.moved : last ? countMoved(last.labels, labels) : null;
    this.lastTaught = { features: features.id, pairs: pairs.id, labels, moved };
    return { ...described, moved };
  }

  classification(recipe: Recipe): ClassificationResult {
    return describeClassification(this.stages, recipe);
  }

  predictedLabels(recipe: Recipe): (string | null)[] {
    return predictLabels(this.stages, recipe);
  }

  rowsInSpace(recipe: Recipe): RowsInSpace {
    const { space, prepared } = this.stages.space(recipe).value;
    return { table: this.stages.table(recipe).value, space, columns: prepared.columns, rows: prepared.rows };
  }
}
