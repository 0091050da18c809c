import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { seededRandom, taskSeed } from '../../core/random';
import { sum } from '../../core/statistics';
import { copyOf, type Footprint } from '../../space/footprint';
import { type Points, selectPoints } from '../../space/points';
import { rowsPerBlock } from '../../space/space';
import { clusterCountParameter, defineClustering, restartsParameter } from '../method';
import { allocateCenters, emptyMeans, meansAtRows, moveCenters, ownCenterDistances } from './centers';
import { settleClusterCount } from './cluster-count';
import { lloyd, type LloydOptions, type Partition } from './lloyd';
import { drawIndex, spreadOutRows } from './seeding';

export const kmeans = defineClustering({
  id: 'kmeans',
  title: t('k-means'),
  family: t('Partitioning'),
  summary: t('Round groups of similar spread. Quick on any number of rows, and good with mixed columns.'),
  source: 'Lloyd 1957; Arthur and Vassilvitskii 2007',
  needs: 'coordinates',
  cost: { time: 'n d k', memory: 'n' },
  parameters: {
    k: clusterCountParameter,
    restarts: restartsParameter,
  },
  footprint: ({ space }, { k }) => kMeansFootprint(space.coordinates, k),
  run({ space, seed }, { k: asked, restarts }, compute) {
    const { k, notices } = settleClusterCount(
      space,
      asked,
      seed,
      compute,
      (sample, count) => fitKMeans(sample.coordinates, count, Math.min(restarts, 5), seed, compute).labels,
    );
    const { labels } = compute.phase(asked ? 0 : 0.5, 1, () =>
      fitKMeans(space.coordinates, k, restarts, seed, compute),
    );
    return { labels, chosen: { k }, notices };
  },
});

const MAX_PASSES = 300;
const USUAL_PASSES = 60;
/** Means have settled when their squared moves add up to this share of a coordinate's mean variance. */
const SETTLED = 1e-4;

/**
 * The tightest of several starts. On a large table the starts compete on a weighted sample, and only the
 * winner is then run on every row.
 */
export function fitKMeans(
  points: Points,
  k: number,
  restarts: number,
  seed: number,
  compute: Compute,
  { takesModes }: Pick<LloydOptions, 'takesModes'> = {},
): Partition {
  return compute.scratch(() => {
    const { rowCount, stride } = points;
    const spreads = squaredDistancesToMean(points, compute);
    const tolerance = (SETTLED * sum(spreads)) / rowCount / stride;
    const options = { maxPasses: MAX_PASSES, tolerance, takesModes };
    const sampleSize = competingRows(k);
    if (rowCount <= 2 * sampleSize) return bestStart({ points, k, seed, options }, restarts, compute);

    const { rows, weights } = weightedSample(spreads, sampleSize, seed, compute);
    const trial = { points: selectPoints(points, rows, compute), k, seed, options: { ...options, weights } };
    const { means } = compute.phase(0, 0.3, () => bestStart(trial, restarts, compute));
    return compute.phase(0.3, 1, () => lloyd(points, means, options, compute));
  });
}

interface Trial {
  points: Points;
  k: number;
  seed: number;
  options: LloydOptions;
}

function bestStart(trial: Trial, restarts: number, compute: Compute): Partition {
  return compute.parallel(runStarts, trial, restarts, startsPerBlock(trial.points, trial.k)).reduce(tighter);
}

/** On a small table, several starts together are still too little work to hand to another thread. */
function startsPerBlock(points: Points, k: number): number {
  return Math.ceil(rowsPerBlock({ points }, k) / points.rowCount / USUAL_PASSES);
}

function tighter(best: Partition, next: Partition): Partition {
  return next.cost < best.cost ? next : best;
}

const runStarts = defineTask('kmeans.starts', (trial: Trial, { start, end }, compute) =>
  Array.from({ length: end - start }, (_, i) => runStart(trial, start + i, compute)).reduce(tighter),
);

function runStart({ points, k, seed, options }: Trial, index: number, compute: Compute): Partition {
  const rows = spreadOutRows(points, options.weights, k, seededRandom(taskSeed(seed, index)), compute);
  const start = meansAtRows(points, rows);
  if (!options.takesModes || points.categories.length === 0) return lloyd(points, start, options, compute);
  // A mode stays put until another level overtakes it, so modes stick near their start. Shares move freely.
  const { means } = lloyd(points, start, { ...options, takesModes: false }, compute);
  return lloyd(points, means, options, compute);
}

function squaredDistancesToMean(points: Points, compute: Compute): Floats {
  const { means } = lloyd(points, emptyMeans(points, 1), { maxPasses: 2, tolerance: 0 }, compute);
  const centers = allocateCenters(points, 1, compute);
  moveCenters(centers, means);
  return ownCenterDistances(centers, compute.ints(points.rowCount), compute);
}

/**
 * A lightweight coreset (Bachem, Lucic and Krause 2018). Far rows are drawn more often and weigh less, so a
 * small, distant group that a plain sample would miss still gets its centre.
 */
function weightedSample(
  spreads: Floats,
  size: number,
  seed: number,
  compute: Compute,
): { rows: Int32Array; weights: Floats } {
  const meanSpread = sum(spreads) / spreads.length || 1;
  const running = new Float64Array(spreads.length);
  for (let row = 0, total = 0; row < spreads.length; row++) running[row] = total += meanSpread + spreads[row];
  const random = seededRandom(seed);
  const rows = Int32Array.from({ length: size }, () => drawIndex(running, random)).sort();
  return {
    rows,
    weights: compute.floats(Array.from(rows, (row) => meanSpread / (meanSpread + spreads[row]))),
  };
}

/** In a pass, every block of rows hands back a tally for each cluster. */
export function kMeansFootprint(points: Points, k = 1): Footprint {
  const { rowCount } = points;
  const sampleSize = competingRows(k);
  const blocks = Math.ceil(rowCount / rowsPerBlock({ points }, k));
  return [
    { count: rowCount, shared: 40, plain: 8 },
    copyOf(points, rowCount > 2 * sampleSize ? sampleSize : 0),
    { count: k <= rowCount ? blocks * k : 0, plain: 8 * points.stride },
  ];
}

/** The size of the sample that starts compete on. */
export function competingRows(k: number): number {
  return Math.max(10_000, 1000 * k);
}
