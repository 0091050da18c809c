// Between a Gaussian and the terms that kernels/mixture.ts sums over.
import { CholeskyDecomposition, Matrix } from 'ml-matrix';

export const COVARIANCES = ['full', 'tied', 'diag', 'spherical'] as const;
export type Covariance = (typeof COVARIANCES)[number];

/** Where each of a row's terms is. */
export interface Terms {
  count: number;
  numberCount: number;
  withProducts: boolean;
  /** The number pairs whose product is a term, the squares among them. */
  pairs: { i: number; j: number; term: number }[];
}

/** `spread` has the covariance of each of the terms' pairs. */
export interface Gaussian {
  mean: number[];
  spread: number[];
}

const FIRST_NUMBER = 2;

export function layOutTerms(numberCount: number, numberWidth: number, covariance: Covariance): Terms {
  const withProducts = covariance === 'full' || covariance === 'tied';
  const pairs: Terms['pairs'] = [];
  let term = FIRST_NUMBER + numberWidth;
  for (let i = 0; i < numberWidth; i++) {
    const [first, end] = withProducts ? [i - (i % 2), numberWidth] : [i, i + 1];
    for (let j = first; j < end; j++, term++) if (j >= i && j < numberCount) pairs.push({ i, j, term });
  }
  return { count: term, numberCount, withProducts, pairs };
}

/** The mean and covariance of the rows whose terms were summed. */
export function gaussianFrom(sums: Float64Array, { numberCount, pairs }: Terms): Gaussian {
  const weight = sums[0] || 1;
  const mean = Array.from({ length: numberCount }, (_, i) => sums[FIRST_NUMBER + i] / weight);
  return { mean, spread: pairs.map(({ i, j, term }) => sums[term] / weight - mean[i] * mean[j]) };
}

/** Writes what each term is multiplied by to give the log density, with `logShare` added. */
export function writeCoefficients(
  { mean, spread }: Gaussian,
  logShare: number,
  terms: Terms,
  out: Float64Array,
): void {
  const { precision, logDeterminant } = invert(spread, terms);
  out.fill(0)[0] = logShare - (logDeterminant + mean.length * Math.log(2 * Math.PI)) / 2;
  terms.pairs.forEach(({ i, j, term }, pair) => {
    const factor = i === j ? precision[pair] / 2 : precision[pair];
    out[term] = -factor;
    out[FIRST_NUMBER + i] += factor * mean[j];
    out[FIRST_NUMBER + j] += factor * mean[i];
    out[0] -= factor * mean[i] * mean[j];
  });
}

function invert(
  spread: number[],
  { numberCount, pairs }: Terms,
): { precision: number[]; logDeterminant: number } {
  const logProduct = (factors: number[]): number =>
    factors.reduce((total, factor) => total + Math.log(factor), 0);
  if (pairs.length === numberCount)
    return { precision: spread.map((variance) => 1 / variance), logDeterminant: logProduct(spread) };
  const matrix = new Matrix(numberCount, numberCount);
  pairs.forEach(({ i, j }, pair) => matrix.set(i, j, spread[pair]).set(j, i, spread[pair]));
  const cholesky = new CholeskyDecomposition(matrix);
  const inverse = cholesky.solve(Matrix.eye(numberCount));
  return {
    precision: pairs.map(({ i, j }) => inverse.get(i, j)),
    logDeterminant: 2 * logProduct(cholesky.lowerTriangularMatrix.diag()),
  };
}
