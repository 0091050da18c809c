import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import { countKeys } from '../../core/arrays';
import { InputError } from '../../core/errors';
import { sampleIndices, seededRandom, taskSeed } from '../../core/random';
import { distinctValues, standardDeviation } from '../../core/statistics';
import { distinctPoints } from '../../space/duplicates';
import { type Points, selectPoints } from '../../space/points';
import { describeSlots, selectSlots, slotValues } from '../../space/slots';
import { SAMPLE_ROWS } from '../choose-k';
import { clusterCountParameter, defineClustering, possibleClusterCount, restartsParameter } from '../method';
import { fitKMeans } from '../partition/kmeans';
import { type Covariance, COVARIANCES } from './gaussian';
import { fitMixture, type FittedMixture } from './mixture';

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
    k: {
      ...clusterCountParameter,
      summary: t('How many clusters to make. By default, the number with the best BIC.'),
    },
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
  run({ space, seed }, settings, compute) {
    const slots = describeSlots(space.coordinates);
    const points = slots.length > 0 ? selectSlots(space.coordinates, slots, compute) : space.coordinates;
    const width = points.numberNames.length;
    const covariance =
      settings.covariance ??
      (width <= 20 && points.rowCount >= 5 * width * (settings.k ?? 3) ? 'full' : 'diag');
    if (width > MOST_CORRELATED_COLUMNS && (covariance === 'full' || covariance === 'tied')) {
      throw new InputError(
        'too-large',
        t(
          'A {0} covariance takes up to {1} numeric columns, not {2}. Use diag, or reduce the columns with PCA.',
          covariance,
          MOST_CORRELATED_COLUMNS,
          width,
        ),
      );
    }
    const wanted = settings.k ?? compute.phase(0, 0.6, () => countByBic(points, covariance, seed, compute));
    const { k, notices } = possibleClusterCount(space, wanted, compute);
    const { labels } = compute.phase(settings.k ? 0 : 0.6, 1, () =>
      fitGaussians({ points, k, covariance, seed }, settings.restarts, compute),
    );
    const chosen = { k, covariance };
    if (!countKeys(labels, k).includes(0)) return { labels, chosen, notices };
    const message = t(
      'The mixture left a component empty, so the k-means clusters that it starts from are shown.',
    );
    return {
      labels: fitKMeans(points, k, settings.restarts, seed, compute).labels,
      chosen,
      notices: [...notices, { code: 'empty-component', message }],
    };
  },
});

interface Fit {
  points: Points;
  k: number;
  covariance: Covariance;
  seed: number;
}

const FEW_VALUES = 10;
const TRIED_PAST_BEST = 3;
const MOST_COMPONENTS = 40;

/** The likeliest of several starts from k-means. On a large table they compete on a sample. */
export function fitGaussians(fit: Fit, restarts: number, compute: Compute): FittedMixture {
  return compute.scratch(() => {
    const { points, k, covariance, seed } = fit;
    const sample = sampleOf(points, Math.max(10_000, 1000 * k), seed, compute);
    const addedVariances = sample.numberNames.map((_, slot) => varianceFloor(slotValues(sample, slot)));
    const best = compute
      .phase(0, 0.5, () =>
        compute.parallel(runStart, { ...fit, points: sample, addedVariances }, restarts, 1),
      )
      .reduce((likeliest, next) => (next.logLikelihood > likeliest.logLikelihood ? next : likeliest));
    if (sample === points) return best;
    return compute.phase(0.5, 1, () =>
      fitMixture(
        points,
        best.model,
        { covariance, addedVariance: (slot) => addedVariances[slot], maxPasses: 100, tolerance: 1e-3 },
        compute,
      ),
    );
  });
}

const runStart = defineTask(
  'gmm.start',
  (
    { points, k, covariance, seed, addedVariances }: Fit & { addedVariances: number[] },
    { index },
    compute,
  ) => {
    const { labels } = fitKMeans(points, k, 1, taskSeed(seed, index), compute);
    return fitMixture(
      points,
      labels,
      { covariance, addedVariance: (slot) => addedVariances[slot], maxPasses: 200, tolerance: 2e-4 },
      compute,
    );
  },
);

function countByBic(points: Points, covariance: Covariance, seed: number, compute: Compute): number {
  return compute.scratch(() => {
    const sample = sampleOf(points, SAMPLE_ROWS, seed, compute);
    // A component needs rows to spare, or its likelihood is unbounded.
    const most = Math.min(
      sample.rowCount / 5,
      distinctPoints(sample, compute, MOST_COMPONENTS).firstRows.length,
    );
    let best = { k: 1, bic: Infinity };
    for (let k = 1; k <= Math.min(most, best.k + TRIED_PAST_BEST); k++) {
      const { bic } = compute.phase(1 - 0.85 ** (k - 1), 1 - 0.85 ** k, () =>
        fitGaussians({ points: sample, k, covariance, seed }, 2, compute),
      );
      if (bic < best.bic) best = { k, bic };
    }
    return best.k;
  });
}

function sampleOf(points: Points, size: number, seed: number, compute: Compute): Points {
  return points.rowCount <= size
    ? points
    : selectPoints(points, sampleIndices(seededRandom(seed), points.rowCount, size), compute);
}

/** A rating stands for anything within half a step of it. Without that, a component would settle on one value. */
function varianceFloor(column: Float64Array): number {
  const distinct = distinctValues(column);
  const step =
    distinct.length <= FEW_VALUES
      ? Math.min(...distinct.subarray(1).map((value, i) => value - distinct[i]))
      : 0;
  return distinct.length > 1 ? Math.max(1e-6 * standardDeviation(column) ** 2, step ** 2 / 12) : 1;
}
