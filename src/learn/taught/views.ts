// The three ways in which the taught models look at the rows. Each is a linear map to a few dozen numbers.
import { Matrix } from 'ml-matrix';
import type { Compute } from '../../compute/compute';
import { largest } from '../../core/arrays';
import type { Pair } from '../../core/pairs';
import { principalComponents } from '../../project/pca';
import { projectPoints, rowsFrom } from '../../space/linear';
import { indicatorNames, type Points } from '../../space/points';
import { learnColumnFactors } from '../column-weights';
import { learnTransform, MOST_TRANSFORMED } from '../transform';

/** A line for each new coordinate, over the source's numbers and indicators. */
export type View = number[][];

/** The columns themselves, or the leading principal components of many. */
export function plainView(points: Points, compute: Compute): View {
  const { length } = indicatorNames(points);
  if (length <= MOST_TRANSFORMED) return Matrix.eye(length).to2DArray();
  const { directions } = principalComponents(points, MOST_TRANSFORMED / 2, compute);
  return directions.length > 0
    ? directions.map((direction) => [...direction])
    : [Array<number>(length).fill(0)];
}

export function transformedView(points: Points, plain: View, pairs: Pair[], compute: Compute): View {
  return compute.scratch(() =>
    learnTransform(lookThrough(plain, points, compute), pairs, compute)
      .mmul(new Matrix(plain))
      .to2DArray(),
  );
}

/** The columns that matter most, each stretched by how much. */
export function weightedView(points: Points, pairs: Pair[], compute: Compute): View {
  const factors = learnColumnFactors(points, pairs, compute);
  const stretches = indicatorNames(points).map((name) => factors.get(name) ?? 0);
  return largest(stretches, 2 * MOST_TRANSFORMED).map((kept) =>
    stretches.map((stretch, i) => (i === kept ? stretch : 0)),
  );
}

export function lookThrough(view: View, points: Points, compute: Compute): Points {
  const seen = projectPoints(points, compute.floats(view[0].length + 1), rowsFrom(view, compute), compute);
  return { ...seen, numberWidth: seen.stride, numberNames: view.map(() => ''), categories: [] };
}
