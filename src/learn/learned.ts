import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import type { Pair } from '../core/pairs';
import { seededRandom } from '../core/random';
import { ranks } from '../core/sort';
import { mean } from '../core/statistics';
import { defineDistance, scaledPoints } from '../space/distance';
import { indicatorNames, pointAt, type Points, slotNames } from '../space/points';
import { euclideanSpace } from '../space/space';
import { learnColumnFactors } from './column-weights';
import { totalVariance } from './taught/constrained';
import { foldsOf, type Lesson, somePairs, takeLesson } from './taught/lesson';
import { lookThrough, plainView, transformedView, type View, weightedView } from './taught/views';
import { MOST_TRANSFORMED } from './transform';

const LESSON_ROWS = 700;
const CHECKED_PAIRS = 1500;
const FOLDS = 5;

export const learned = defineDistance({
  id: 'learned',
  title: t('Learned'),
  summary: t(
    'Learned from your pairs: weights for the columns or a transform of them, whichever predicts the pairs better.',
  ),
  source: 'Kindred',
  parameters: {},
  learns: true,
  build(prepared, _, compute) {
    const points = scaledPoints(prepared, 2, compute);
    const { pairs = [] } = prepared;
    if (pairs.length === 0) {
      const message = t('There are no pairs to learn from yet, so the distance is Euclidean.');
      return { ...euclideanSpace(points, compute), notices: [{ code: 'nothing-learned', message }] };
    }
    const lesson = takeLesson(points, pairs, LESSON_ROWS, seededRandom(0), compute);
    // Learned from capped values whatever it is then applied to, so that it is one distance in every view.
    lesson.points = scaledPoints(
      { ...prepared, rows: compute.ints(lesson.rows.map((row) => prepared.rows[row])), fenced: true },
      2,
      compute,
    );
    const names = indicatorNames(points);
    if (names.length > MOST_TRANSFORMED || !prefersTransform(lesson, compute)) {
      return euclideanSpace(
        stretch(points, learnColumnFactors(lesson.points, lesson.pairs, compute)),
        compute,
      );
    }
    const view = transformedView(lesson.points, plainView(lesson.points, compute), lesson.pairs, compute);
    const space = euclideanSpace({ ...lookThrough(view, points, compute), numberNames: names }, compute);
    // A column is stretched by the length of its line in the transform; a category by that of its commonest level.
    const factors = new Map(names.map((name) => [name, Math.hypot(...view[names.indexOf(name)])]));
    return { ...space, byColumn: stretch(points, factors) };
  },
});

/** Whether the transform ranks hidden "same" pairs ahead of hidden "different" ones better than the weights do. */
function prefersTransform({ points, pairs }: Lesson, compute: Compute): boolean {
  // Weights need both kinds of pair. The transform learns from "same" ones alone.
  if (pairs.every(({ same }) => same) || pairs.every(({ same }) => !same)) return true;
  const random = seededRandom(0);
  const folds = foldsOf(somePairs(pairs, CHECKED_PAIRS, random), FOLDS, random);
  const hidden = folds.flatMap((fold) => fold.hidden);
  const farness = (learn: (shown: Pair[]) => View): number => {
    const distances = folds.flatMap((fold) =>
      compute.scratch(() => {
        const seen = lookThrough(learn(fold.shown), points, compute);
        const scale = Math.sqrt(totalVariance(seen)) || 1;
        return fold.hidden.map(
          ({ a, b }) =>
            Math.hypot(...pointAt(seen, a).map((value, i) => value - seen.values[b * seen.stride + i])) /
            scale,
        );
      }),
    );
    return mean(ranks(new Float64Array(distances)).filter((_, i) => !hidden[i].same));
  };
  const plain = plainView(points, compute);
  return (
    farness((shown) => transformedView(points, plain, shown, compute)) >
    farness((shown) => weightedView(points, shown, compute))
  );
}

/** In place. */
function stretch(points: Points, factors: Map<string, number>): Points {
  const { values, stride, numberWidth } = points;
  const bySlot = slotNames(points).map((name) => factors.get(name ?? '') ?? 0);
  for (let at = 0; at < values.length; at += stride)
    for (let slot = 0; slot < numberWidth; slot++) values[at + slot] = values[at + slot] * bySlot[slot] + 0;
  return {
    ...points,
    categories: points.categories.map((category, i) => ({
      ...category,
      mismatch: category.mismatch * bySlot[numberWidth + i],
    })),
  };
}
