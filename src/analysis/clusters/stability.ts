import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import { indices, largest } from '../../core/arrays';
import { InputError } from '../../core/errors';
import type { Notice } from '../../core/notice';
import { pairsAmong } from '../../core/pairs';
import { mean, sum } from '../../core/statistics';
import { formatCount, listOf } from '../../core/wording';
import { groupEffects } from '../../explain/contrasts';
import { sampleForGroups } from '../../explain/group-sample';
import type { Prepared } from '../../space/distance';
import { distances, lookUp } from '../catalog';
import type { StabilityResult } from './results';
import type { FittedClusters } from './clusters';
import type { Recipe } from '../recipe/recipe';
import { type Original, originalOf, rerunAgreement, resampledAgreement } from './reruns';
import type { Measured, Stages } from '../stages';
import { sampleRows, type Subject, subjectOf, trialSize } from './subject';
import { orRefusal, spreadTrials } from './trials';

const RESAMPLES = 10;
const MOST_COLUMNS = 24;
const CLUSTERS_WEIGHED = 20;

export function measureStability(stages: Stages, recipe: Recipe): StabilityResult {
  const { id, value: fitted } = stages.clusters(recipe);
  return stages.report(t('Testing stability'), ['stability', id], () =>
    testStability(stages, recipe, fitted),
  );
}

function testStability(stages: Stages, recipe: Recipe, fitted: FittedClusters): StabilityResult {
  const { compute } = stages;
  const { learns } = fitted.method;
  const { subject, kept } = subjectOf(stages, recipe, learns).value;
  const labels = kept.map((row) => fitted.labels[row]);
  const original = originalOf({ ...fitted, labels }, recipe.clustering.parameters);
  const resampled = compute.phase(0, 0.4, () =>
    mean(spreadTrials(resample, { subject, original }, RESAMPLES, compute)),
  );

  const { prepared, distance, settings } = stages.startingSpace(recipe, learns).value;
  const rows = sampleRows(
    { ...subject, pairs: subject.pairs ?? (prepared.pairs && pairsAmong(prepared.pairs, kept)) },
    trialSize(subject),
  );
  const positions = rows.map((row) => kept[row]);
  const tried = prepared.axes.length > 1 ? influentialColumns(prepared, fitted, compute) : [];
  const narrowing: Narrowing = {
    prepared: {
      ...prepared,
      rows: compute.ints(positions.map((position) => prepared.rows[position])),
      pairs: prepared.pairs && pairsAmong(prepared.pairs, positions),
    },
    distance: { id: distance.id, settings },
    pairs: subject.pairs && pairsAmong(subject.pairs, rows),
    seed: subject.seed,
    rows,
    original,
    tried,
  };
  const outcomes = compute
    .phase(0.4, 1, () => spreadTrials(leaveColumnOut, narrowing, tried.length, compute))
    .map((ari, i) => ({ column: prepared.axes[tried[i]].column.name, ari }));

  const notices: Notice[] = [];
  if (rows.length < kept.length) {
    const message = t(
      'Stability is measured on samples of {0} rows. A size or a radius that you set acts differently there.',
      formatCount(rows.length),
    );
    notices.push({ code: 'stability-sample', message });
  }
  if (prepared.axes.length > MOST_COLUMNS) {
    const message = t(
      'Only the {0} columns that differ most between clusters were left out in turn.',
      MOST_COLUMNS,
    );
    notices.push({ code: 'stability-columns', message });
  }
  const needed = outcomes.filter(({ ari }) => ari === null).map(({ column }) => column);
  if (needed.length > 0)
    notices.push({
      code: 'stability-refused',
      message: t("The method can't run without: {0}.", listOf(needed)),
    });
  const withoutColumn = outcomes.flatMap(({ column, ari }) => (ari === null ? [] : [{ column, ari }]));
  return { resampled, withoutColumn: withoutColumn.sort((a, b) => a.ari - b.ari), notices };
}

const resample = defineTask(
  'stability.resample',
  ({ subject, original }: { subject: Subject; original: Original }, { index }, compute) =>
    resampledAgreement(subject, original, { round: index, most: trialSize(subject) }, compute),
);

/** A sample, which is `rows` of the original, and the axes that are left out of it in turn. */
interface Narrowing extends Pick<Subject, 'pairs' | 'seed'> {
  prepared: Prepared;
  distance: { id: string; settings: Measured['settings'] };
  rows: Int32Array;
  original: Original;
  tried: number[];
}

/** Null if the method or the distance refuses. */
const leaveColumnOut = defineTask('stability.column', (narrowing: Narrowing, { index }, compute) => {
  const { prepared, pairs, seed, rows, original, tried } = narrowing;
  const distance = lookUp(distances, narrowing.distance.id);
  const axes = prepared.axes.toSpliced(tried[index], 1);
  const features = { ...prepared, axes, columns: axes.map(({ column }) => column) };
  const ari = orRefusal(() => {
    const space = distance.build(features, narrowing.distance.settings, compute);
    return rerunAgreement({ space, features, pairs, seed }, rows, original, compute);
  });
  return ari instanceof InputError ? null : ari;
});

/** Indices of axes: all of a narrow table's, and of a wide one's those with the largest effects. */
function influentialColumns(
  prepared: Prepared,
  { labels, sizes }: FittedClusters,
  compute: Compute,
): number[] {
  if (prepared.axes.length <= MOST_COLUMNS) return [...indices(prepared.axes.length)];
  const sample = sampleForGroups(prepared, labels, Math.min(CLUSTERS_WEIGHED, sizes.length));
  const influences = prepared.axes.map((axis) => {
    compute.checkpoint();
    const effects = groupEffects(axis, sample).map((effect, cluster) => sizes[cluster] * effect ** 2);
    return axis.column.weight * sum(effects);
  });
  return largest(influences, MOST_COLUMNS);
}
