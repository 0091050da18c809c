import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import type { Points } from '../../space/points';
import { clusterCountParameter, defineClustering, restartsParameter } from '../method';
import { settleClusterCount } from './cluster-count';
import { fitKMeans, kMeansFootprint } from './kmeans';
import type { Partition } from './lloyd';
import { prototypePoints, slotsCopyOf } from './prototype-points';

export const kprototypes = defineClustering({
  id: 'kprototypes',
  title: t('k-prototypes'),
  family: t('Partitioning'),
  summary: t('Groups around mean numbers and commonest categories. With categories alone, it is k-modes.'),
  source: 'Huang 1998',
  needs: 'coordinates',
  cost: { time: 'n d k', memory: 'n d' },
  parameters: {
    k: clusterCountParameter,
    gamma: {
      type: 'number',
      title: t('Category weight'),
      summary: t(
        'What a differing category adds to the squared gaps of the numbers. By default, twice their mean variance.',
      ),
      min: 0,
    },
    restarts: restartsParameter,
  },
  footprint: ({ space: { coordinates } }, { k }) => [
    slotsCopyOf(coordinates),
    ...kMeansFootprint(coordinates, k),
  ],
  run({ space, features, seed }, { k: asked, gamma: askedGamma, restarts }, compute) {
    const { points, gamma } = prototypePoints(space.coordinates, features.columns, askedGamma, compute);
    const { k, notices } = settleClusterCount(
      { ...space, coordinates: points },
      asked,
      seed,
      compute,
      (sample, count) =>
        fitPrototypes(sample.coordinates, count, Math.min(restarts, 5), seed, compute).labels,
    );
    const { labels } = compute.phase(asked ? 0 : 0.5, 1, () =>
      fitPrototypes(points, k, restarts, seed, compute),
    );
    return { labels, chosen: { k, ...(gamma !== undefined && { gamma }) }, notices };
  },
});

/** A prototype is itself a point, so k-means' starts, sampling and bounds all hold for it. */
function fitPrototypes(
  points: Points,
  k: number,
  restarts: number,
  seed: number,
  compute: Compute,
): Partition {
  return fitKMeans(points, k, restarts, seed, compute, { takesModes: true });
}
