import { t } from '@vscode/l10n';
import { Measure } from '../../compute/kernels/layout';
import { defineDistance, scaledPoints } from '../distance';
import { createSpace, euclideanSpace } from '../space';

const source = 'Minkowski 1896';

export const euclidean = defineDistance({
  id: 'euclidean',
  title: t('Euclidean'),
  summary: t('The straight line between two rows. The usual choice.'),
  source: 'Euclid',
  parameters: {},
  build: (prepared, _, compute) => euclideanSpace(scaledPoints(prepared, 2, compute), compute),
});

export const manhattan = defineDistance({
  id: 'manhattan',
  title: t('Manhattan'),
  summary: t('The sum of the gaps. One very different column matters less than in Euclidean distance.'),
  source,
  parameters: {},
  build: (prepared, _, compute) =>
    createSpace(scaledPoints(prepared, 1, compute), Measure.Manhattan, {}, compute),
});

export const chebyshev = defineDistance({
  id: 'chebyshev',
  title: t('Chebyshev'),
  summary: t('The largest gap in any column. Rows are close only if they are close everywhere.'),
  source,
  parameters: {},
  build: (prepared, _, compute) =>
    createSpace(scaledPoints(prepared, 1, compute), Measure.Chebyshev, {}, compute),
});

export const minkowski = defineDistance({
  id: 'minkowski',
  title: t('Minkowski'),
  summary: t('Manhattan at order 1, Euclidean at 2, and nearer to Chebyshev as the order grows.'),
  source,
  parameters: {
    q: {
      type: 'number',
      title: t('Order'),
      summary: t('The power that each gap is raised to. Below 1 the triangle inequality fails.'),
      // Beyond these, ordinary gaps overflow when raised to the power or to its inverse.
      min: 0.1,
      max: 20,
      default: 2,
    },
  },
  build: (prepared, { q }, compute) => ({
    ...createSpace(scaledPoints(prepared, q, compute), Measure.Minkowski, { order: q }, compute),
    isMetric: q >= 1,
  }),
});
