import { t } from '@vscode/l10n';
import type { ClusteringMethod } from '../../cluster/method';
import { defineTask } from '../../compute/task';
import { InputError } from '../../core/errors';
import type { ParameterValues } from '../../core/parameters';
import { sampleIndices, seededRandom } from '../../core/random';
import { mean, sum } from '../../core/statistics';
import { formatCount } from '../../core/wording';
import { dbcv } from '../../evaluate/dbcv';
import { meanSilhouette } from '../../evaluate/silhouette';
import { taughtAuto } from '../../learn/taught/taught-auto';
import type { Space } from '../../space/space';
import { precomputed } from '../../space/stored';
import { clusteringMethods } from '../catalog';
import type { ComparedMethod, CompareResult } from './results';
import { centroidIndices, labelAgreement } from './clusters';
import { orNull } from './criteria';
import { planeOf } from '../map/plane';
import type { Recipe } from '../recipe/recipe';
import { originalOf, resampledAgreement } from './reruns';
import type { Stages } from '../stages';
import { sampleRows, someRows, type Subject, subjectOf, trialSize } from './subject';
import { orRefusal, spreadTrials, withTrials } from './trials';

const THUMBNAIL_POINTS = 400;
const ROUNDS = [0, 1, 2];
const RESAMPLED_ROWS = 800;

/** One sample, in the forms that different methods take it. */
interface Contest {
  plain: Subject;
  /** For methods that learn from pairs. */
  taught: Subject;
  /** The plain space with every distance measured once, for all methods. */
  stored: Space;
  k?: ParameterValues[string];
}

type Entry = Omit<ComparedMethod, 'agreement' | 'thumbnail'> & { labels: Int32Array };
type Skipped = CompareResult['skipped'][number];

/** Every method on its defaults and the same rows. Those that take a number of clusters are given the recipe's, if any. */
export function compareMethods(stages: Stages, recipe: Recipe): CompareResult {
  const { compute } = stages;
  const [table, plane] = [stages.table(recipe).value, planeOf(stages, recipe).value];
  const [whole, learning] = [subjectOf(stages, recipe), subjectOf(stages, recipe, true)];
  const { k } = recipe.clustering.parameters;
  return stages.report(t('Comparing methods'), ['compare', whole.id, learning.id, k], () => {
    const { subject, kept } = whole.value;
    const rows = sampleRows({ ...subject, pairs: learning.value.subject.pairs }, trialSize(subject));
    const [plain, taught] = [whole, learning].map(({ value }) => someRows(value.subject, rows, compute));
    const contest = {
      plain,
      taught,
      stored: compute.phase(0, 0, () => precomputed(plain.space, compute)),
      k,
    };
    const outcomes = spreadTrials(enterMethod, contest, clusteringMethods.length, compute);

    const shown = sampleIndices(seededRandom(0), rows.length, THUMBNAIL_POINTS);
    const results = outcomes
      .filter((outcome) => 'labels' in outcome)
      .map(({ labels, ...entry }) => ({
        ...entry,
        agreement: labelAgreement(table, plain.features.rows, labels),
        thumbnail: shown.map((row) => labels[row] + 1),
      }));
    const notices = [...whole.value.notices];
    if (rows.length < kept.length) {
      const message = t(
        'Methods are compared on one sample of {0} rows. On all rows, a method may find other clusters.',
        formatCount(rows.length),
      );
      notices.push({ code: 'compare-sample', message });
    }
    const [x, y] = [0, 1].map((axis) =>
      Float32Array.from(shown, (row) => plane.positions.values[2 * kept[rows[row]] + axis]),
    );
    const skipped = outcomes.filter((outcome) => 'reason' in outcome);
    return { rowCount: rows.length, results, skipped, thumbnail: { x, y }, notices };
  });
}

const enterMethod = defineTask('compare.method', (contest: Contest, { index }, compute): Entry | Skipped => {
  const method = clusteringMethods[index];
  const { stored, k } = contest;
  const subject = subjectFor(method, contest);
  if (method.learns && method !== taughtAuto && !subject.pairs?.length)
    return { method: method.id, reason: t('It learns from pairs, and there are none.') };

  const parameters: ParameterValues = k !== undefined && 'k' in method.parameters ? { k } : {};
  const started = performance.now();
  const fitted = withTrials(subject, compute, (trial) => trial(method, parameters));
  const milliseconds = performance.now() - started;
  if (fitted instanceof InputError) return { method: method.id, reason: fitted.message };

  const { labels, sizes } = fitted;
  const original = originalOf(fitted, parameters);
  const stability = orRefusal(() =>
    mean(
      ROUNDS.map((round) => resampledAgreement(subject, original, { round, most: RESAMPLED_ROWS }, compute)),
    ),
  );
  return {
    method: method.id,
    parameters,
    k: sizes.length,
    noise: labels.length - sum(sizes),
    quality: {
      silhouette: orNull(meanSilhouette(stored, labels, compute)),
      ...centroidIndices(stored, labels, compute),
      dbcv: orNull(dbcv(stored, labels, compute)),
    },
    stability: stability instanceof InputError ? null : stability,
    milliseconds,
    labels,
  };
});

/** A method that takes means needs distances only to choose k, for which it would store them itself. */
function subjectFor({ learns, needs }: ClusteringMethod, { plain, taught, stored }: Contest): Subject {
  if (learns) return taught;
  return needs === 'coordinates' ? { ...plain, space: stored } : plain;
}
