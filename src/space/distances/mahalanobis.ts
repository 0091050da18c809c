import { t } from '@vscode/l10n';
import { InputError } from '../../core/errors';
import { formatCount } from '../../core/wording';
import { defineDistance, scaledPoints } from '../distance';
import { allEigenpairs } from '../eigen';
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
    const covariance = scatterMatrix(points, means, names.length, compute).map(
      (total) => total / (rowCount - 1),
    );
    const whitened = projectPoints(
      points,
      means,
      rowsFrom(whitening(covariance, names.length), compute),
      compute,
    );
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
function whitening(covariance: Float64Array, size: number): Float64Array[] {
  const spreads = Array.from({ length: size }, (_, i) => Math.sqrt(covariance[i * size + i]) || 1);
  const correlation = covariance.map(
    (value, at) => value / spreads[Math.floor(at / size)] / spreads[at % size],
  );
  const { values, vectors } = allEigenpairs(correlation, size);
  return spreads.map((_, i) => {
    const line = new Float64Array(size);
    values.forEach((variance, component) => {
      if (variance <= NO_VARIANCE * values[0]) return;
      const factor = vectors[component][i] / Math.sqrt(variance);
      for (let j = 0; j < size; j++) line[j] += (factor * vectors[component][j]) / spreads[j];
    });
    return line;
  });
}
