// The criteria that fit a model of their own. Noise is passed over, and each is NaN where it is undefined.
import { t } from '@vscode/l10n';
import { inFrame } from '../../cluster/auto/frame';
import { fitMixture } from '../../cluster/model/mixture';
import { fitKMeans } from '../../cluster/partition/kmeans';
import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import { indicesWhere } from '../../core/arrays';
import type { Notice } from '../../core/notice';
import { seededRandom, shuffle, taskSeed } from '../../core/random';
import { extent, mean, standardDeviation } from '../../core/statistics';
import { findCentroids } from '../../evaluate/centroids';
import { principalComponents } from '../../project/pca';
import { allocatePoints, type Points, selectPoints } from '../../space/points';
import { describeSlots, setSlotValues, slotValues } from '../../space/slots';

const MOST_SLOTS = 200;
const COMPONENTS = 30;
const MOST_CLUSTERS = 100;
const MOST_FULL_COVARIANCE = 20;
/** This share of a column's variance is added in each component, so that ties can't make a fit infinitely good. */
const ADDED_VARIANCE = 1e-3;
const REFERENCES = 10;
const RESTARTS = 2;

/** Fitting models by the dozen takes too long on a very wide table, so its leading components stand in for it. */
export function pointsForModels(whole: Points, compute: Compute): { points: Points; notices: Notice[] } {
  const components = whole.stride > MOST_SLOTS ? principalComponents(whole, COMPONENTS, compute) : undefined;
  if (!components?.directions.length) return { points: whole, notices: [] };
  const message = t(
    'The table is wide, so BIC, the gap statistic and other numbers of clusters are tried on its {0} leading principal components.',
    components.directions.length,
  );
  return {
    points: inFrame(whole, { slots: [], unrelated: [], isPatternless: false, components }, compute),
    notices: [{ code: 'model-components', message }],
  };
}

/** Schwarz's criterion for the mixture whose components have the clusters' sizes, means and covariances. */
export function partitionBic(all: Points, allLabels: Int32Array, compute: Compute): number {
  return compute.scratch(() => {
    const { points, labels, k } = withoutNoise(all, allLabels, compute);
    if (k === 0 || k > MOST_CLUSTERS) return NaN;
    const variances = points.numberNames.map((_, slot) => standardDeviation(slotValues(points, slot)) ** 2);
    const options = {
      covariance: variances.length <= MOST_FULL_COVARIANCE ? 'full' : 'diag',
      addedVariance: (slot: number) => ADDED_VARIANCE * (variances[slot] || 1),
      maxPasses: 1,
      tolerance: 0,
    } as const;
    return fitMixture(points, labels, options, compute).bic;
  });
}

/**
 * The gap statistic (Tibshirani, Walther and Hastie 2001) and its standard error. The references are spread evenly
 * over each number's range, have each category shuffled, and are cut by k-means.
 */
export function gapStatistic(
  all: Points,
  allLabels: Int32Array,
  seed: number,
  compute: Compute,
): { gap: number; error: number } {
  return compute.scratch(() => {
    const { points, labels, k } = withoutNoise(all, allLabels, compute);
    if (k === 0 || k > MOST_CLUSTERS || k === points.rowCount) return { gap: NaN, error: NaN };
    const references = compute.parallel(cutReference, { points, k, seed }, REFERENCES, 1);
    return {
      gap: mean(references) - Math.log(findCentroids(points, labels, compute).squaredErrors),
      error: standardDeviation(references) * Math.sqrt(1 + 1 / REFERENCES),
    };
  });
}

const cutReference = defineTask(
  'gap.reference',
  ({ points, k, seed }: { points: Points; k: number; seed: number }, { index }, compute) => {
    const random = seededRandom(taskSeed(seed, index));
    const reference = allocatePoints(points.rowCount, points.numberNames, points.categories, compute);
    for (const { position, levels } of describeSlots(points)) {
      const values = slotValues(points, position);
      const [low, high] = extent(values);
      const drawn = levels ? shuffle(random, values) : values.map(() => low + (high - low) * random());
      setSlotValues(reference, position, drawn);
    }
    return Math.log(fitKMeans(reference, k, RESTARTS, seed + index, compute).cost);
  },
);

/** The clustered rows, with their clusters numbered without gaps. */
function withoutNoise(
  all: Points,
  labels: Int32Array,
  compute: Compute,
): { points: Points; labels: Int32Array; k: number } {
  const rows = indicesWhere(labels.length, (row) => labels[row] >= 0);
  const numbers = new Map(
    [...new Set(rows.map((row) => labels[row]))].map((label, number) => [label, number]),
  );
  return {
    points: selectPoints(all, rows, compute),
    labels: rows.map((row) => numbers.get(labels[row]) ?? -1),
    k: numbers.size,
  };
}
