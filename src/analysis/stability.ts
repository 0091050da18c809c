import { t } from '@vscode/l10n';
import { SAMPLE_ROWS } from '../cluster/choose-k';
import type { Compute } from '../compute/compute';
import { indices, largest } from '../core/arrays';
import { InputError } from '../core/errors';
import type { Notice } from '../core/notice';
import { type ParameterValues, settingsFor } from '../core/parameters';
import { taskSeed } from '../core/random';
import { mean, sum } from '../core/statistics';
import { formatCount, listOf } from '../core/wording';
import { agreement } from '../evaluate/agreement';
import { pairSample } from '../evaluate/samples';
import { groupEffects } from '../explain/contrasts';
import { sampleForGroups } from '../explain/group-sample';
import type { Prepared } from '../space/distance';
import type { StabilityResult } from './cluster-results';
import type { FittedClusters } from './clusters';
import type { Recipe } from './recipe';
import type { Measured } from './stages';
import { orRefusal, someRows, stepThrough, type Subject, withTrials } from './trials';

const RESAMPLES = 10;
const RESAMPLED_SHARE = 0.8;
const MOST_COLUMNS = 24;
const CLUSTERS_WEIGHED = 20;

export function measureStability(
  { space, prepared, distance }: Measured,
  fitted: FittedClusters,
  recipe: Recipe,
  compute: Compute,
): StabilityResult {
  const { seed, clustering } = recipe;
  const subject = { space, features: prepared, seed };
  const resampled = compute.phase(0, 0.4, () =>
    resampledAgreement(subject, fitted, clustering.parameters, RESAMPLES, compute),
  );
  if (resampled instanceof InputError) throw resampled;

  const rows = pairSample(space, SAMPLE_ROWS, seed);
  const tableRows = compute.ints(rows.map((row) => prepared.rows[row]));
  const settings = settingsFor(distance, recipe.distance.parameters);
  const tried = prepared.axes.length > 1 ? influentialColumns(prepared, fitted, compute) : [];
  const outcomes = compute.phase(0.4, 1, () =>
    stepThrough(tried, compute, (left) => {
      const axes = prepared.axes.toSpliced(left, 1);
      const features = { ...prepared, rows: tableRows, axes, columns: axes.map(({ column }) => column) };
      const ari = orRefusal(() => {
        const narrower = { space: distance.build(features, settings, compute), features, seed };
        return rerunAgreement(narrower, rows, fitted, clustering.parameters, compute);
      });
      return { column: prepared.axes[left].column.name, ari };
    }),
  );

  const notices: Notice[] = [];
  if (rows.length < space.rowCount) {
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
  const needed = outcomes.filter(({ ari }) => ari instanceof InputError).map(({ column }) => column);
  if (needed.length > 0)
    notices.push({
      code: 'stability-refused',
      message: t("The method can't run without: {0}.", listOf(needed)),
    });
  const withoutColumn = outcomes.flatMap(({ column, ari }) =>
    ari instanceof InputError ? [] : [{ column, ari }],
  );
  return { resampled, withoutColumn: withoutColumn.sort((a, b) => a.ari - b.ari), notices };
}

/** The mean agreement with `fitted` when its method runs again on part of the rows, from another seed. */
export function resampledAgreement(
  subject: Subject,
  fitted: FittedClusters,
  given: ParameterValues,
  rounds: number,
  compute: Compute,
): number | InputError {
  const size = Math.min(SAMPLE_ROWS, Math.ceil(RESAMPLED_SHARE * subject.space.rowCount));
  const seeds = Array.from({ length: rounds }, (_, round) => taskSeed(subject.seed, round));
  return orRefusal(() =>
    mean(
      stepThrough(seeds, compute, (seed) => {
        const rows = pairSample(subject.space, size, seed);
        return rerunAgreement(someRows({ ...subject, seed }, rows, compute), rows, fitted, given, compute);
      }),
    ),
  );
}

/** The subject's rows are `rows` of the result. Noise counts as one more cluster. */
function rerunAgreement(
  subject: Subject,
  rows: Int32Array,
  fitted: FittedClusters,
  given: ParameterValues,
  compute: Compute,
): number {
  const parameters = { ...settledChoices(fitted, given, rows.length), ...given };
  const again = withTrials(subject, compute, (trial) => trial(fitted.method, parameters));
  if (again instanceof InputError) throw again;
  return agreement(
    again.labels.map((label) => label + 1),
    rows.map((row) => fitted.labels[row] + 1),
  ).ari;
}

/**
 * A rerun keeps the number of clusters and the options that were chosen from the data. Radii and sizes are chosen
 * anew, because they depend on the rows and columns, and so is "no clusters", which would always agree with itself.
 */
function settledChoices(
  { method, parameters, sizes }: FittedClusters,
  given: ParameterValues,
  rowCount: number,
): ParameterValues {
  if (sizes.length < 2) return {};
  const keepsCount = !('threshold' in given) && sizes.length <= rowCount;
  return Object.fromEntries(
    Object.entries(method.parameters)
      .filter(
        ([name, { type }]) =>
          parameters[name] !== undefined && (name === 'k' ? keepsCount : type === 'choice'),
      )
      .map(([name]) => [name, parameters[name]]),
  );
}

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
