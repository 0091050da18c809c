import { t } from '@vscode/l10n';
import { Matrix } from 'ml-matrix';
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import { formatCount } from '../../core/wording';
import { defineDistance, scaledPoints } from '../distance';
import { mapSpectrum } from '../eigen';
import { coordinateMeans, projectPoints, rowsFrom, scatterMatrix } from '../linear';
import { indicatorNames } from '../points';
import { euclideanSpace } from '../space';

const MAX_COORDINATES = 500;
/** Directions with less of the largest variance than this are dependencies among the columns. */
const NO_VARIANCE = 1e-12;

export const mahalanobis = defineDistance({
  id: 'mahalanobis',
  title: t('Mahalanobis'),
  summary: t('Euclidean once correlations are removed, so that related columns count once. Ignores weights.'),
  source: 'Mahalanobis 1936',
  parameters: {},
  build(prepared, _, compute) {
    const points = scaledPoints(prepared, 2, compute);
    const names = indicatorNames(points);
    const { rowCount } = points;
    if (names.length > Math.min(MAX_COORDINATES, rowCount - 1)) {
      throw new InputError(
        'distance',
        t(
          'Mahalanobis distance needs more rows than columns, and at most {0} columns; here are {1} rows and {2} columns, counting each level of a category. Reduce the columns with PCA first.',
          MAX_COORDINATES,
          formatCount(rowCount),
          formatCount(names.length),
        ),
      );
    }
    const means = coordinateMeans(points, names.length, compute);
    const scatter = scatterMatrix(points, means, names.length, compute);
    const covariance = Matrix.from1DArray(names.length, names.length, scatter).div(rowCount - 1);
    const whitened = projectPoints(points, means, rowsFrom(whitening(covariance, compute), compute), compute);
    return euclideanSpace(
      { ...whitened, numberWidth: whitened.stride, numberNames: names, categories: [] },
      compute,
    );
  },
});

/**
 * Of all the transforms that remove the correlations, the one that keeps each new axis closest to its column
 * (Kessy, Lewin and Strimmer 2018), so that shares of the distance still name columns.
 */
function whitening(covariance: Matrix, compute: Compute): number[][] {
  const spreads = covariance.diag().map((variance) => Math.sqrt(variance) || 1);
  const correlation = covariance.divRowVector(spreads).divColumnVector(spreads);
  const inverseRoot = (variance: number, largest: number): number =>
    variance > NO_VARIANCE * largest ? variance ** -0.5 : 0;
  return mapSpectrum(correlation, inverseRoot, compute).divRowVector(spreads).to2DArray();
}
