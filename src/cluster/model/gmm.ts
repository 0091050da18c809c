import { t } from '@vscode/l10n';
import { distinctValues } from '../../core/sort';
import { standardDeviation } from '../../core/statistics';
import { hasFewValues } from '../../space/scaling';
import { describeSlots } from '../../space/slots';
import type { Space } from '../../space/space';
import { defineClustering, restartsParameter } from '../method';
import { type Covariance, COVARIANCES } from './gaussian';
import {
  clusterByMixture,
  componentCountParameter,
  mixtureFootprint,
  type MixtureKind,
} from './mixture-search';

const MOST_CORRELATED_COLUMNS = 100;

export const gmm = defineClustering({
  id: 'gmm',
  title: t('Gaussian mixture'),
  family: t('Model'),
  summary: t('Overlapping groups that differ in size, spread and tilt.'),
  source: 'Dempster, Laird and Rubin 1977',
  needs: 'coordinates',
  cost: { time: 'n k d², or n k d without correlations', memory: 'n' },
  parameters: {
    k: componentCountParameter,
    covariance: {
      type: 'choice',
      title: t('Covariance'),
      summary: t(
        'Each group its own (full), one for all (tied), no correlations (diag), or round (spherical). By default, full if the rows suffice.',
      ),
      choices: COVARIANCES,
    },
    restarts: { ...restartsParameter, default: 5 },
  },
  objection(space, { covariance }) {
    if (covariance !== 'full' && covariance !== 'tied') return undefined;
    const width = gaussianColumns(space);
    if (width <= MOST_CORRELATED_COLUMNS) return undefined;
    return t(
      'A {0} covariance takes up to {1} numeric columns, not {2}. Use diag, or reduce the columns with PCA.',
      covariance,
      MOST_CORRELATED_COLUMNS,
      width,
    );
  },
  footprint: ({ space }, settings) =>
    mixtureFootprint(space.coordinates, covarianceFor(space, settings), settings.k),
  run(input, settings, compute) {
    const covariance = covarianceFor(input.space, settings);
    const found = clusterByMixture(input, gaussians(covariance), settings, compute);
    return { ...found, chosen: { ...found.chosen, covariance } };
  },
});

export function gaussians(covariance: Covariance): MixtureKind {
  return { covariance, addedVariance: varianceFloor, maxPasses: 200, tolerance: 2e-4 };
}

function covarianceFor(
  space: Space,
  { k = 3, covariance }: { k?: number; covariance?: Covariance },
): Covariance {
  const width = gaussianColumns(space);
  return covariance ?? (width <= 20 && space.rowCount >= 5 * width * k ? 'full' : 'diag');
}

function gaussianColumns({ coordinates }: Space): number {
  return describeSlots(coordinates).filter(({ levels }) => !levels).length;
}

/** A rating stands for anything within half a step of it. Without that, a component would settle on one value. */
function varianceFloor(column: Float64Array): number {
  const least = 1e-6 * standardDeviation(column) ** 2;
  if (!hasFewValues(column)) return least;
  const distinct = distinctValues(column);
  const step = Math.min(...distinct.subarray(1).map((value, i) => value - distinct[i]));
  return distinct.length > 1 ? Math.max(least, step ** 2 / 12) : 1;
}
