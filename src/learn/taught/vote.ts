// Clustering with pairs: six models, each with a say according to how well it predicts pairs that it wasn't shown.
import { likeliestComponents } from '../../cluster/model/mixture';
import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import { argMax } from '../../core/arrays';
import type { Pair } from '../../core/pairs';
import { seededRandom, taskSeed } from '../../core/random';
import { mean } from '../../core/statistics';
import { matchClusters } from '../../evaluate/matching';
import type { Points } from '../../space/points';
import { markedRows } from '../groups';
import { type Fold, foldsOf, type Lesson, somePairs, takeLesson } from './lesson';
import { fitModels } from './models';
import { lookThrough, plainView, type View } from './views';

const FOLDS = 5;
const CHECKED_PAIRS = 1500;
const CHECKED_ROWS = 700;
const FITTED_ROWS = 2000;
/** A model whose say is under this share of the best one's isn't asked. */
const LEAST_SAY = 0.05;

export interface Vote {
  labels: Int32Array;
  k: number;
  /** The share of hidden pairs that the best model got right. */
  accuracy: number;
}

/** `counts` are the numbers of clusters to choose from; the first wins a tie. */
export function voteOnClusters(
  points: Points,
  pairs: Pair[],
  counts: number[],
  seed: number,
  compute: Compute,
): Vote {
  return compute.scratch(() => {
    const random = seededRandom(seed);
    const lesson = takeLesson(points, pairs, FITTED_ROWS, random, compute);
    const plain = plainView(lesson.points, compute);
    const test = takeLesson(
      lesson.points,
      somePairs(lesson.pairs, CHECKED_PAIRS, random),
      CHECKED_ROWS,
      random,
      compute,
    );
    const folds = foldsOf(test.pairs, FOLDS, random);
    const checks = compute.phase(0, 0.6, () =>
      counts.map((k) =>
        accuracies(compute.parallel(checkFold, { test, plain, folds, k, seed }, folds.length, 1)),
      ),
    );
    const chosen = argMax(checks.map((scores) => Math.max(...scores)));
    const [k, scores] = [counts[chosen], checks[chosen]];

    const best = argMax(scores);
    const evidence = Math.min(pairs.length, markedRows(pairs).length);
    const says = scores.map((score) => Math.exp(0.25 * evidence * (score - scores[best])));
    const models = compute.phase(0.6, 0.8, () =>
      fitModels(lesson.points, plain, lesson.pairs, k, 10, random, compute),
    );
    const tallies = new Float32Array(points.rowCount * k);
    models.forEach(({ view, model, labels: own }, i) => {
      compute.progress(0.8 + (0.2 * i) / models.length);
      if (says[i] < LEAST_SAY) return;
      const labels = compute.scratch(() =>
        likeliestComponents(lookThrough(view, points, compute), model, compute),
      );
      lesson.rows.forEach((row, place) => (labels[row] = own[place]));
      const names = matchClusters(own, models[best].labels, k);
      // The best model gets a hair more, and so wins ties.
      labels.forEach((label, row) => (tallies[row * k + names[label]] += says[i] * (i === best ? 1.001 : 1)));
    });
    const labels = new Int32Array(points.rowCount).map((_, row) =>
      argMax(tallies.subarray(row * k, (row + 1) * k)),
    );
    return { labels, k, accuracy: scores[best] };
  });
}

/** For each model, whether it got each of a fold's hidden pairs right. */
interface Marks {
  hidden: Pair[];
  right: boolean[][];
}

const checkFold = defineTask(
  'taught.check',
  (
    { test, plain, folds, k, seed }: { test: Lesson; plain: View; folds: Fold[]; k: number; seed: number },
    { index },
    compute,
  ): Marks => {
    const { shown, hidden } = folds[index];
    const models = fitModels(test.points, plain, shown, k, 3, seededRandom(taskSeed(seed, index)), compute);
    return {
      hidden,
      right: models.map(({ labels }) => hidden.map(({ a, b, same }) => same === (labels[a] === labels[b]))),
    };
  },
);

/** Each model's mean of its accuracies on "same" and on "different" pairs. */
function accuracies(marks: Marks[]): number[] {
  return marks[0].right.map((_, model) => {
    const byKind = [true, false].map((kind) =>
      marks.flatMap(({ hidden, right }) =>
        right[model].filter((_, i) => hidden[i].same === kind).map(Number),
      ),
    );
    return mean(byKind.filter(({ length }) => length > 0).map(mean));
  });
}
