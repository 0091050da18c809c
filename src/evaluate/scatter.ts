import { Matrix } from 'ml-matrix';
import type { Compute } from '../compute/compute';
import { type Groups, membersOf } from '../core/arrays';
import { sum } from '../core/statistics';
import { allEigenpairs } from '../space/eigen';
import { coordinateMeans, scatterMatrix } from '../space/linear';
import { indicatorNames, type Points, selectPoints } from '../space/points';

/** Both are NaN if the within-cluster scatter matrix Sw is singular, or too large to decompose. */
export interface ScatterCriteria {
  /** The logarithm of Sw's determinant, which itself overflows on a few dozen columns. */
  logDeterminant: number;
  /** The trace of Sw⁻¹·Sb. */
  traceRatio: number;
}

const MOST_COORDINATES = 200;
const NO_VARIANCE = 1e-10;
const UNDEFINED = { logDeterminant: NaN, traceRatio: NaN };

/** Directions in which no row varies, such as the sum of a category's indicators, are left out. */
export function scatterCriteria(points: Points, groups: Groups, compute: Compute): ScatterCriteria {
  const width = indicatorNames(points).length;
  if (width > MOST_COORDINATES || groups.members.length === 0) return UNDEFINED;
  const scatterOf = (rows: Int32Array): Float64Array =>
    compute.scratch(() => {
      const own = rows.length === points.rowCount ? points : selectPoints(points, rows, compute);
      return scatterMatrix(own, coordinateMeans(own, width, compute), width, compute);
    });
  const total = scatterOf(groups.members);
  const within = new Float64Array(total.length);
  for (let cluster = 0; cluster + 1 < groups.starts.length; cluster++) {
    const rows = membersOf(groups, cluster);
    if (rows.length > 1) scatterOf(rows).forEach((value, i) => (within[i] += value));
  }

  // Standardised first, so that a column in small units doesn't pass for one with no variance.
  const spreads = Array.from({ length: width }, (_, i) => Math.sqrt(total[i * width + i]) || 1);
  const { values, vectors } = allEigenpairs(
    total.map((value, at) => value / spreads[Math.floor(at / width)] / spreads[at % width]),
    width,
  );
  const variances = values.filter((value) => value > NO_VARIANCE);
  if (variances.length === 0) return UNDEFINED;
  const whiten = new Matrix(
    variances.map((variance, i) => vectors[i].map((entry, j) => entry / spreads[j] / Math.sqrt(variance))),
  );
  const whitened = whiten.mmul(Matrix.from1DArray(width, width, within)).mmul(whiten.transpose());
  // Along each of these directions, the share of the variance that lies within clusters.
  const shares = allEigenpairs(Float64Array.from(whitened.to1DArray()), variances.length).values;
  if (shares.some((share) => share < NO_VARIANCE)) return UNDEFINED;
  return {
    logDeterminant: sum([...shares, ...variances, ...spreads, ...spreads].map(Math.log)),
    traceRatio: sum(shares.map((share) => (1 - share) / share)),
  };
}
