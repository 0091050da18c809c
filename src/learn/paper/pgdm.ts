// The paper's baselines: a transform that makes the mean distance of "different" pairs as large as it can be for a
// given mean squared distance of "same" ones. Fixed-point steps, which never lose ground, replace Xing's solvers.
import { t } from '@vscode/l10n';
import { Matrix } from 'ml-matrix';
import type { Compute } from '../../compute/compute';
import type { Pair } from '../../core/pairs';
import { seededRandom } from '../../core/random';
import { mean } from '../../core/statistics';
import { defineDistance, type Distance } from '../../space/distance';
import { linesOf, mapSpectrum } from '../../space/eigen';
import { dotProducts, type Rows, rowsFrom, transposed } from '../../space/linear';
import { indicatorNames, pointAt, type Points, withIndicators } from '../../space/points';
import { euclideanSpace } from '../../space/space';
import { takeLesson } from '../taught/lesson';
import { lookThrough } from '../taught/views';
import { setUp } from './setup';

/** From the gaps of the "same" and of the "different" pairs, a line each, to a symmetric transform. */
type Solver = (same: Matrix, different: Matrix, compute: Compute) => Matrix;

/** A direction in which no "same" pair differs would otherwise be stretched without end. */
const RIDGE = 1e-6;
const LEAST_SQUARE = 1e-12;
const SETTLED = 1e-8;
const DIAGONAL_ROUNDS = 1000;
const FULL_ROUNDS = 100;

export const pgdmDiagonal = pgdm(solveDiagonal, 500, {
  id: 'pgdm-diagonal',
  title: t('PGDM, diagonal'),
  summary: t('Euclidean with column weights learned from your pairs. It often keeps only a few columns.'),
});

export const pgdmFull = pgdm(solveFull, 100, {
  id: 'pgdm-full',
  title: t('PGDM, full'),
  summary: t('Euclidean after a transform learned from your pairs. It needs many more pairs than columns.'),
});

function pgdm(
  solve: Solver,
  mostColumns: number,
  about: Pick<Distance, 'id' | 'title' | 'summary'>,
): Distance {
  return defineDistance({
    ...about,
    source: 'Xing, Ng, Jordan and Russell 2002',
    parameters: {},
    learns: true,
    build(prepared, _, compute) {
      const { points, capped, pairs, notices } = setUp(prepared, about.title, mostColumns, compute);
      if (pairs.length === 0) return { ...euclideanSpace(points, compute), notices };
      const transform = compute.scratch(() => solve(...gapsByKind(capped, pairs, compute), compute));
      const seen = lookThrough(transform.to2DArray(), points, compute);
      return euclideanSpace({ ...seen, numberNames: indicatorNames(points) }, compute);
    },
  });
}

function gapsByKind(source: Points, asked: Pair[], compute: Compute): [Matrix, Matrix] {
  const { points, pairs } = takeLesson(source, asked, 0, seededRandom(0), compute);
  const dense = withIndicators(points, compute);
  const gapOf = ({ a, b }: Pair): number[] => {
    const [first, second] = [pointAt(dense, a), pointAt(dense, b)];
    return dense.numberNames.map((_, i) => first[i] - second[i]);
  };
  const gaps = (kind: boolean): Matrix => new Matrix(pairs.filter(({ same }) => same === kind).map(gapOf));
  return [gaps(true), gaps(false)];
}

function solveDiagonal(same: Matrix, different: Matrix, compute: Compute): Matrix {
  const costs = Matrix.mul(same, same)
    .mean('column')
    .map((square) => square + RIDGE);
  const squares = rowsOf(Matrix.mul(different, different).divRowVector(costs), compute);
  const byColumn = transposed(squares, costs.length, compute);
  const stretches = climb(Matrix.ones(1, costs.length), DIAGONAL_ROUNDS, compute, (now) => {
    const lengths = dotProducts(squares, rowsOf(Matrix.mul(now, now), compute), compute).map(rootOf);
    const pulls = dotProducts(byColumn, rowsFrom([lengths.map((length) => 1 / length)], compute), compute);
    return { lengths, next: now.clone().mulRowVector([...pulls]) };
  });
  // Xing's objective is lowest at the scale where "same" pairs have a mean squared distance of a half.
  return Matrix.diag(costs.map((cost, i) => stretches.get(0, i) / Math.sqrt(2 * cost)));
}

function solveFull(same: Matrix, different: Matrix, compute: Compute): Matrix {
  const size = same.columns;
  const sameByColumn = rowsOf(same.transpose(), compute);
  const within = Matrix.from1DArray(size, size, dotProducts(sameByColumn, sameByColumn, compute));
  const whitening = mapSpectrum(
    within.div(same.rows),
    (value) => (Math.max(0, value) + RIDGE) ** -0.5,
    compute,
  );
  const gaps = rowsOf(different.mmul(whitening), compute);
  const byColumn = transposed(gaps, size, compute);
  const lines = climb(Matrix.eye(size), FULL_ROUNDS, compute, (now) => {
    const seen = dotProducts(rowsOf(now, compute), gaps, compute);
    const squares = new Float64Array(gaps.rowCount);
    for (let at = 0; at < seen.length; at++) squares[at % gaps.rowCount] += seen[at] * seen[at];
    const lengths = squares.map(rootOf);
    for (let at = 0; at < seen.length; at++) seen[at] /= lengths[at % gaps.rowCount];
    const directions = rowsFrom(linesOf(seen, gaps.rowCount), compute);
    return { lengths, next: Matrix.from1DArray(size, size, dotProducts(directions, byColumn, compute)) };
  });
  const transform = lines.mmul(whitening);
  return mapSpectrum(
    transform.transpose().mmul(transform),
    (value) => Math.sqrt(Math.max(0, value)),
    compute,
  );
}

/** Steps among matrices of norm 1 until the mean length of the "different" pairs stops growing. */
function climb(
  start: Matrix,
  rounds: number,
  compute: Compute,
  step: (now: Matrix) => { lengths: Float64Array; next: Matrix },
): Matrix {
  let now = start.div(start.norm('frobenius'));
  for (let round = 0, last = 0; round < rounds; round++) {
    const { lengths, next } = compute.scratch(() => step(now));
    const norm = next.norm('frobenius');
    if (!(norm > 0) || mean(lengths) <= last * (1 + SETTLED)) break;
    [now, last] = [next.div(norm), mean(lengths)];
  }
  return now;
}

function rootOf(square: number): number {
  return Math.sqrt(square + LEAST_SQUARE);
}

function rowsOf(matrix: Matrix, compute: Compute): Rows {
  return rowsFrom(matrix.to2DArray(), compute);
}
