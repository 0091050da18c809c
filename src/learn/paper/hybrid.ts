// The paper names four families of components. Their exact forms, and the divisors, are our reconstruction.
import { t } from '@vscode/l10n';
import { Matrix } from 'ml-matrix';
import type { Compute } from '../../compute/compute';
import { HybridField, Measure } from '../../compute/kernels/layout';
import { roundUpToEven } from '../../core/arrays';
import type { Pair } from '../../core/pairs';
import { randomIndex, seededRandom } from '../../core/random';
import { mean, sum } from '../../core/statistics';
import { defineDistance } from '../../space/distance';
import { mapSpectrum } from '../../space/eigen';
import { coordinateMeans, scatterMatrix } from '../../space/linear';
import { allocatePoints, indicatorNames, pointAt, type Points, withIndicators } from '../../space/points';
import { createSpace, measureFrom, type Space } from '../../space/space';
import { learnMargin, type Margin } from '../margin';
import { takeLesson } from '../taught/lesson';
import { lookThrough, type View } from '../taught/views';
import { PAPER, setUp } from './setup';

/** What the components need to know about the columns. */
interface Frame {
  inverseSpreads: number[];
  whitening: View;
  /** The paper's b: 1 over the summed variances. */
  decay: number;
}

export interface HybridModel extends Frame, Margin {
  /** Each component's mean over random pairs, without which the weights couldn't be compared. */
  divisors: number[];
}

const COMPONENTS = HybridField.Decay;
const SLOWEST_DECAY = 0.25;
const SHRINKAGE = 0.1;
const RANDOM_PAIRS = 5000;
const ROUNDS = 1000;
const MOST_COLUMNS = 500;

export const hybrid = defineDistance({
  id: 'hybrid',
  title: t('Hybrid'),
  summary: t('A blend of ten distances, weighted to keep your "same" pairs near and "different" ones far.'),
  source: PAPER,
  parameters: {},
  learns: true,
  build(prepared, _, compute) {
    const { points, capped, pairs, notices } = setUp(prepared, t('Hybrid distance'), MOST_COLUMNS, compute);
    const model = learnHybrid(capped, pairs, compute);
    const factors = model.weights.map((weight, i) => weight / model.divisors[i]);
    return {
      ...blend(withWhitened(points, model, compute), model, factors, compute),
      coordinates: points,
      notices,
    };
  },
});

export function learnHybrid(points: Points, pairs: Pair[], compute: Compute): HybridModel {
  return compute.scratch(() => {
    const frame = fitFrame(points, compute);
    const chance = componentsOf(points, frame, randomPairs(points.rowCount), compute);
    const divisors = Array.from({ length: COMPONENTS }, (_, i) => mean(chance.map((line) => line[i])) || 1);
    const examples = componentsOf(points, frame, pairs, compute).map((line, pair) => ({
      components: line.map((distance, i) => distance / divisors[i]),
      same: pairs[pair].same,
    }));
    return { ...frame, divisors, ...learnMargin(examples, COMPONENTS, ROUNDS) };
  });
}

/** Each pair's ten distances. Each is the blend that gives it all of the weight. */
export function componentsOf(source: Points, frame: Frame, asked: Pair[], compute: Compute): number[][] {
  if (asked.length === 0) return [];
  const { points, pairs } = takeLesson(source, asked, 0, seededRandom(0), compute);
  const doubled = withWhitened(points, frame, compute);
  const spaces = Matrix.eye(COMPONENTS)
    .to2DArray()
    .map((factors) => blend(doubled, frame, factors, compute));
  const out = compute.floats(1);
  return pairs.map(({ a, b }) =>
    spaces.map((space) => measureFrom(space, a, { start: b, end: b + 1 }, out, compute)[0]),
  );
}

function fitFrame(points: Points, compute: Compute): Frame {
  const size = indicatorNames(points).length;
  const scatter = scatterMatrix(points, coordinateMeans(points, size, compute), size, compute);
  const covariance = Matrix.from1DArray(size, size, scatter).div(points.rowCount);
  const variances = covariance.diag();
  const inverseSpreads = variances.map((variance) => (variance > 0 ? variance ** -0.5 : 0));
  const correlation = covariance.mulRowVector(inverseSpreads).mulColumnVector(inverseSpreads);
  // The symmetric root keeps each new axis close to its column, so that shares of the distance still name columns.
  const root = mapSpectrum(correlation, (value) => ((1 - SHRINKAGE) * value + SHRINKAGE) ** -0.5, compute);
  return {
    inverseSpreads,
    whitening: root.mulRowVector(inverseSpreads).to2DArray(),
    decay: 1 / (sum(variances) || 1),
  };
}

/** The rows as the kernel reads them: numbers and indicators, and then the same whitened. */
function withWhitened(points: Points, { whitening }: Frame, compute: Compute): Points {
  const names = indicatorNames(points);
  // A padding slot is always 0, so it may go under any name.
  const half = Array.from({ length: roundUpToEven(names.length) }, (_, i) => names.at(i) ?? names[0]);
  const doubled = allocatePoints(points.rowCount, [...half, ...half], [], compute);
  for (const part of [0, 1]) {
    compute.scratch(() => {
      const source = part === 0 ? withIndicators(points, compute) : lookThrough(whitening, points, compute);
      for (let row = 0; row < points.rowCount; row++)
        doubled.values.set(pointAt(source, row), (2 * row + part) * half.length);
    });
  }
  return doubled;
}

function blend(
  doubled: Points,
  { inverseSpreads, decay }: Frame,
  factors: number[],
  compute: Compute,
): Space {
  const ruler = { weights: inverseSpreads, floors: [...factors, SLOWEST_DECAY * decay] };
  return createSpace(doubled, Measure.Hybrid, ruler, compute);
}

/** Pairs of different rows: all of them, if there are few. */
function randomPairs(rowCount: number): Pair[] {
  if ((rowCount * (rowCount - 1)) / 2 <= RANDOM_PAIRS) {
    return Array.from({ length: rowCount }, (_, a) =>
      Array.from({ length: a }, (_, b) => ({ a, b, same: false })),
    ).flat();
  }
  const random = seededRandom(0);
  return Array.from({ length: RANDOM_PAIRS }, () => {
    const a = randomIndex(random, rowCount);
    return { a, b: (a + 1 + randomIndex(random, rowCount - 1)) % rowCount, same: false };
  });
}
