// Groups that gather round a centre: k-means finds them, and a mixture redraws their borders.
import type { Compute } from '../../compute/compute';
import { argMax, countKeys, indicesWhere } from '../../core/arrays';
import { separatedShare } from '../../evaluate/separation';
import { linesOf } from '../../space/eigen';
import type { Points } from '../../space/points';
import { aFewOf } from '../../space/scaling';
import { euclideanSpace } from '../../space/space';
import { tryClusterCounts } from '../choose-k';
import type { Covariance } from '../model/gaussian';
import { LATENT_CLASSES } from '../model/latent-class';
import { fitMixture, type FittedMixture } from '../model/mixture';
import { addedVariances } from '../model/mixture-search';
import { fitKMeans } from '../partition/kmeans';
import { lloyd, type Partition } from '../partition/lloyd';
import type { Sample } from './ties';

/** This share of the usual variance within a group is added to each, so that none shrinks onto a heap of ties. */
const ADDED_VARIANCE = 0.1;

/** With categories, a cluster must improve the mixture's fit by this share of what the second one did. */
const WORTHWHILE = 0.1;

/**
 * The halves of a small group often have a gap between them by chance. But their means are about 2.7 of their
 * standard deviations apart if the group is Gaussian, and 3.5 if it is even, and seldom this many.
 */
const TRULY_APART = 3.75;

/** Up to this many numbers, the groups may follow their correlations. */
const MOST_TILTED = 8;

export type Ranked = Partition & { silhouette: number };

/** k-means for a range of counts, at least as far as `reach`. The best comes first, the rest by silhouette. */
export function rankPartitions(
  { exact, smooth }: Sample,
  reach: number,
  seed: number,
  compute: Compute,
): Ranked[] {
  const points = hasFewColumns(exact) ? smooth : exact;
  const partitions: Partition[] = [];
  const most = Math.floor(points.rowCount / Math.min(5, smallestGroup(points)));
  const hasCategories = points.categories.length > 0;
  const countWorthwhile = worthwhileCounter(points, compute);
  const isSpent = (): boolean => hasCategories && countWorthwhile(partitions) < partitions.length - 1;
  const tried = tryClusterCounts(
    euclideanSpace(points, compute),
    { most, reach, isSpent },
    compute,
    (_, k) => {
      partitions.push(compactPartition(points, k, seed, compute));
      return partitions[k - 2].labels;
    },
  ).map(({ k, silhouette }) => ({ ...partitions[k - 2], silhouette }));

  const bestAmong = (count: number): number =>
    argMax(tried.slice(0, count).map(({ silhouette }) => silhouette));
  let best = bestAmong(tried.length);
  if (hasCategories && best > 0) {
    const worthwhile = countWorthwhile(tried.slice(0, best + 1));
    if (worthwhile <= best) tried.length = worthwhile + 1;
    best = bestAmong(worthwhile);
  }
  // The silhouette likes to merge two groups that are merely nearer to each other than to the rest.
  const splitsCleanly = ({ labels, means, silhouette }: Ranked): boolean =>
    silhouette >= 0.8 * tried[best].silhouette &&
    canShowGaps(points, means.count, 40) &&
    separatedShare(smooth, labels, compute, TRULY_APART) === 1;
  while (best + 1 < tried.length && splitsCleanly(tried[best + 1])) best++;
  return [...tried.splice(best, 1), ...tried.sort((a, b) => b.silhouette - a.silhouette)];
}

/**
 * Counts how many of a series of ever finer partitions are worth having. Chopping a group by one of its categories
 * always raises the silhouette, but does nothing for a mixture's fit.
 */
function worthwhileCounter(points: Points, compute: Compute): (series: Partition[]) => number {
  const whole = new Int32Array(points.rowCount);
  const fits = new Map<Int32Array, number>();
  return (series) => {
    const fitOf = (labels: Int32Array): number => {
      if (!fits.has(labels))
        fits.set(labels, refine(points, { labels, cost: series[0].cost }, compute).logLikelihood);
      return fits.get(labels)!;
    };
    const gainAt = (i: number): number =>
      fitOf(series[i].labels) -
      Math.max(fitOf(whole), ...series.slice(0, i).map(({ labels }) => fitOf(labels)));
    // One poor count may be a poor start; two in a row mean that the groups are used up.
    const isPoor = (i: number): boolean => !(i < series.length && gainAt(i) > WORTHWHILE * gainAt(0));
    const end = series.findIndex((_, i) => i > 0 && isPoor(i) && isPoor(i + 1));
    return end < 0 ? series.length : end;
  };
}

export function smallestGroup({ rowCount }: Points): number {
  return aFewOf(rowCount) + 1;
}

/** Enough rows, all of numbers, that thin ground between k groups is no accident. */
export function canShowGaps(
  { rowCount, numberNames, categories }: Points,
  k: number,
  rowsPerGroup: number,
): boolean {
  return categories.length === 0 && rowCount >= rowsPerGroup * Math.max(k, numberNames.length / 2);
}

/** In so few columns, shapes and tilts can be made out. In more, mostly centres can. */
export function hasFewColumns({ numberNames, categories }: Points): boolean {
  return numberNames.length + categories.length <= 3;
}

export function isMostlyCategories({ numberNames, categories }: Points): boolean {
  return categories.length >= numberNames.length;
}

/** k-means, with the rows of any tiny cluster handed to the nearest other. */
function compactPartition(points: Points, k: number, seed: number, compute: Compute): Partition {
  const partition = fitKMeans(points, k, points.rowCount > 1000 ? 5 : 10, seed, compute);
  const sizes = countKeys(partition.labels, k);
  const kept = indicesWhere(
    k,
    (cluster) => sizes[cluster] >= smallestGroup(points) || cluster === argMax(sizes),
  );
  if (kept.length === k) return partition;
  const { width, values } = partition.means;
  const lines = linesOf(values, width);
  const means = {
    count: kept.length,
    width,
    values: Float64Array.from([...kept].flatMap((cluster) => [...lines[cluster]])),
  };
  return lloyd(points, means, { maxPasses: 1, tolerance: 0 }, compute);
}

/**
 * Latent classes that share one spread in each number. With a spread each, they would part a skewed number's tail
 * from its bulk, and outvote the categories.
 */
export function refineAsClasses(points: Points, { labels }: Partition, compute: Compute): FittedMixture {
  const added = addedVariances(points, LATENT_CLASSES);
  const options = { ...LATENT_CLASSES, addedVariance: (slot: number) => added[slot], pooling: 1 };
  return fitMixture(points, labels, options, compute);
}

function shapesToTry(points: Points): Covariance[] {
  if (hasFewColumns(points)) return ['diag', 'full'];
  const { length } = points.numberNames;
  return length > 1 && length <= MOST_TILTED ? ['diag', 'tied', 'full'] : ['diag'];
}

/** Lets each group have its own spread in each column, which k-means can't, and a tilt if BIC finds that it pays. */
export function refine(
  points: Points,
  { labels, cost }: Omit<Partition, 'means'>,
  compute: Compute,
): FittedMixture {
  const columnCount = points.numberNames.length + points.categories.length;
  const addedVariance = Math.max((ADDED_VARIANCE * cost) / points.rowCount / columnCount, 1e-9);
  return shapesToTry(points)
    .map((covariance) =>
      fitMixture(
        points,
        labels,
        { covariance, addedVariance: () => addedVariance, maxPasses: 30, tolerance: 1e-3 },
        compute,
      ),
    )
    .reduce((best, next) => (next.bic < best.bic ? next : best));
}
