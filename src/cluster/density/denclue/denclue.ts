import { t } from '@vscode/l10n';
import type { Compute } from '../../../compute/compute';
import type { Notice } from '../../../core/notice';
import { sum } from '../../../core/statistics';
import { formatCount } from '../../../core/wording';
import { componentScores, principalComponents } from '../../../project/pca';
import { indicatorNames, type Points, selectPoints, withIndicators } from '../../../space/points';
import { euclideanSpace } from '../../../space/space';
import { defineClustering } from '../../method';
import { clusterSizeParameter, noiseNotices, suggestClusterSize, withoutSmallClusters } from '../../noise';
import { bestLandscape, type Landscape, surveyLandscape } from './landscape';
import { drawSample, labelFromSample, type Sample } from './sample';
import { clustersAbove } from './threshold';

export const denclue = defineClustering({
  id: 'denclue',
  title: t('DENCLUE'),
  family: t('Density'),
  summary: t(
    'Rows climb to the peaks of a smooth density. Peaks on one ridge are a group, and low ones are noise.',
  ),
  source: 'Hinneburg and Keim 1998; Hinneburg and Gabriel 2007',
  needs: 'coordinates',
  cost: { time: 'n d', memory: 'n' },
  parameters: {
    bandwidth: {
      type: 'number',
      title: t('Bandwidth'),
      summary: t(
        "How far a row's influence spreads. By default, far enough for a typical row to feel some others.",
      ),
      min: 0,
    },
    threshold: {
      type: 'number',
      title: t('Noise threshold'),
      summary: t(
        'As a share of the highest density: lower peaks are noise, and peaks with a higher path between them are joined. By default, the level that best parts the clear peaks.',
      ),
      min: 0,
      max: 1,
    },
    dimensions: {
      type: 'integer',
      title: t('Dimensions'),
      summary: t(
        'A wider table is reduced to this many principal components, because a density in many columns has a single peak, or one for every row.',
      ),
      min: 1,
      max: 100,
      default: 4,
    },
    minClusterSize: clusterSizeParameter,
  },
  footprint({ space: { rowCount, coordinates } }, { dimensions }) {
    const width = indicatorNames(coordinates).length;
    const isCopied = width > dimensions || coordinates.categories.length > 0;
    return [{ count: rowCount, shared: 16 + (isCopied ? 8 * Math.min(width, dimensions) : 0), plain: 16 }];
  },
  run({ space: { coordinates }, seed, cached }, settings, compute) {
    const { dimensions } = settings;
    const points = cached(['denclue-points', dimensions], () =>
      compute.phase(0, 0.1, () => reduceTo(dimensions, coordinates, compute)),
    );
    const sample = drawSample(points, seed, compute);
    const { bandwidth, attractorOf, passes, suggestion, ...peaks } = cached(
      ['denclue', dimensions, seed, settings.bandwidth],
      () => compute.phase(0.1, 0.8, () => landscapeOf(points, sample, settings.bandwidth, compute)),
    );

    const { threshold = suggestion.threshold, minClusterSize = suggestClusterSize(points) } = settings;
    const clusters = clustersAbove(threshold, peaks, passes);
    const sampleLabels = attractorOf.map((attractor) => clusters[attractor]);
    const labels = compute.phase(0.8, 1, () =>
      withoutSmallClusters(labelFromSample(points, sample, sampleLabels, bandwidth, compute), minClusterSize),
    );

    const notices: Notice[] = [];
    if (indicatorNames(coordinates).length > dimensions) {
      const message = t('The density is measured on the first {0} principal components.', dimensions);
      notices.push({ code: 'density-components', message });
    }
    if (sample.places.includes(-1)) {
      const message = t(
        'The density comes from a sample of {0} rows. Every other row follows the nearest of them, or is noise if none is near.',
        formatCount(sum(sample.copies)),
      );
      notices.push({ code: 'density-sample', message });
    }
    const mend = t(
      'Every row is noise: no peak holds enough rows. Raise bandwidth, or lower threshold or minClusterSize.',
    );
    notices.push(...noiseNotices(labels, 1, mend));
    return { labels, chosen: { bandwidth, threshold, minClusterSize }, notices };
  },
});

function landscapeOf(
  points: Points,
  sample: Sample,
  bandwidth: number | undefined,
  compute: Compute,
): Landscape {
  return compute.scratch(() => {
    const space = euclideanSpace(selectPoints(points, sample.rows, compute), compute);
    const weights = compute.floats([...sample.copies, 0]);
    return bandwidth === undefined
      ? bestLandscape({ space, weights }, compute)
      : surveyLandscape({ space, weights, bandwidth }, compute);
  });
}

/** The points as numbers only, in no more than `dimensions` columns. */
function reduceTo(dimensions: number, points: Points, compute: Compute): Points {
  if (indicatorNames(points).length <= dimensions) return withIndicators(points, compute);
  const components = compute.phase(0, 0.5, () => principalComponents(points, dimensions, compute));
  const scores = compute.phase(0.5, 1, () => componentScores(points, components, dimensions, compute));
  return {
    ...scores,
    numberWidth: scores.stride,
    numberNames: Array<string>(dimensions).fill(''),
    categories: [],
  };
}
