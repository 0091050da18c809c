// The rows that Compare, Stability and the curves over k run methods on.
import { t } from '@vscode/l10n';
import { SAMPLE_ROWS } from '../../cluster/choose-k';
import type { ClusteringInput } from '../../cluster/method';
import { keptRows } from '../../cluster/without-rows';
import type { Compute } from '../../compute/compute';
import { indices } from '../../core/arrays';
import type { Notice } from '../../core/notice';
import { pairsAmong } from '../../core/pairs';
import { seededRandom, shuffle } from '../../core/random';
import { pairSample } from '../../evaluate/samples';
import { subspace } from '../../space/space';
import type { Recipe } from '../recipe/recipe';
import { flagRows } from '../outliers/scoring';
import type { Staged } from '../stage-cache';
import type { Stages } from '../stages';

/** Dozens of runs on a wide table are affordable only with fewer rows. */
const TRIAL_CELLS = 200_000;
const FEWEST_TRIAL_ROWS = 500;

/** A method's input without a cache. */
export type Subject = Omit<ClusteringInput, 'cached'>;

export interface WholeSubject {
  subject: Subject;
  /** Where its rows are in the recipe's space. */
  kept: Int32Array;
  notices: Notice[];
}

/** What the recipe would give a method: the pairs if it `learns`, and no flagged rows if those are left out. */
export function subjectOf(stages: Stages, recipe: Recipe, learns = false): Staged<WholeSubject> {
  const { space, features, pairs, seed } = stages.clusteringInput(recipe, learns);
  const whole = { space, features, pairs, seed };
  const scores = recipe.clustering.withoutOutliers ? stages.scores(recipe) : undefined;
  const key = [
    'subject',
    stages.space(recipe, 'clustering').id,
    learns && stages.pairs(recipe).id,
    seed,
    scores && [scores.id, recipe.outliers],
  ];
  return stages.run(t('Preparing distances'), 'prepare', key, () => {
    const flagged = scores ? flagRows(scores.value, recipe.outliers).rows : new Int32Array();
    if (flagged.length === 0) return { subject: whole, kept: indices(space.rowCount), notices: [] };
    const { kept, notice } = keptRows(flagged, space.rowCount);
    return { subject: stages.inputOfRows(recipe, whole, kept), kept, notices: [notice] };
  });
}

/** The most rows for work that runs methods many times. */
export function trialSize({ space }: Subject): number {
  const affordable = Math.floor(TRIAL_CELLS / space.coordinates.stride);
  return Math.min(SAMPLE_ROWS, Math.max(FEWEST_TRIAL_ROWS, affordable));
}

/** Up to `most` rows, ascending. Chance would hardly ever draw both rows of a pair, so those get up to half the places. */
export function sampleRows({ space, pairs = [], seed }: Omit<Subject, 'features'>, most: number): Int32Array {
  const drawn = pairSample(space, most, seed);
  const random = seededRandom(seed);
  const rows = new Set<number>();
  for (const { a, b } of shuffle(random, [...pairs]))
    if (rows.size + 2 <= drawn.length / 2) rows.add(a).add(b);
  for (const row of shuffle(random, drawn)) if (rows.size < drawn.length) rows.add(row);
  return Int32Array.from(rows).sort();
}

/** `rows` must ascend. */
export function someRows(
  { space, features, pairs, seed }: Subject,
  rows: Int32Array,
  compute: Compute,
): Subject {
  return {
    space: subspace(space, rows, compute),
    features: { ...features, rows: compute.ints(rows.map((row) => features.rows[row])) },
    pairs: pairs && pairsAmong(pairs, rows),
    seed,
  };
}
