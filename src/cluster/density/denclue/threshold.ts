import { argMax } from '../../../core/arrays';
import { sum } from '../../../core/statistics';
import { UnionFind } from '../../../core/union-find';
import { suggestClusterSize } from '../../noise';
import type { Attractors } from './attractors';
import type { Pass } from './passes';

type Peaks = Pick<Attractors, 'heights' | 'sizes'>;

export interface Suggestion {
  threshold: number;
  /** Above 0 if it parts the rows. */
  score: number;
  /** The share of the rows in clusters without a true peak. */
  scattered: number;
}

/** The root of a count varies by about this much by chance, however large the count is. */
const ROOT_SPREAD = 0.42;
/** A cluster without a true peak is as bad as leaving this share of the rows out. */
const SPECK_COST = 0.01;

/** Those that are tried, closer together near 0. */
const THRESHOLDS = Array.from({ length: 200 }, (_, step) => Number(((step / 200) ** 2).toPrecision(3)));

/** Each attractor's cluster, or -1 for one below the threshold, which is a share of the highest peak. */
export function clustersAbove(threshold: number, { heights }: Peaks, passes: Pass[]): Int32Array {
  const level = threshold * heights[argMax(heights)];
  const sets = new UnionFind(heights.length);
  for (const { from, to, height } of passes) if (height >= level && height > 0) sets.union(from, to);
  return Int32Array.from(heights, (height, peak) => (height >= level ? sets.find(peak) : -1));
}

/**
 * The threshold that parts the most true peaks, weighed by the share of the rows that their clusters hold, and by how
 * long that number of clusters lasts as the threshold rises.
 */
export function suggestThreshold(peaks: Peaks, passes: Pass[]): Suggestion {
  const isTrue = truePeaks(peaks, passes);
  const cuts = THRESHOLDS.map((threshold) =>
    judgeClusters(clustersAbove(threshold, peaks, passes), peaks, isTrue),
  );
  let best = { score: -Infinity, threshold: 0, scattered: 0 };
  for (let start = 0, end = 1; start < cuts.length; start = end++) {
    while (cuts[end]?.count === cuts[start].count) end++;
    const at = start + argMax(cuts.slice(start, end).map(({ worth }) => worth));
    const { worth, scattered } = cuts[at];
    // The root, or many pieces that last a moment would beat a few groups that last long.
    const score = worth > 1 ? (Math.sqrt(worth) - 1) * (end - start) : worth - 1;
    if (score > best.score) best = { score, threshold: THRESHOLDS[at], scattered };
  }
  return best;
}

/** How many clusters have a true peak and rows enough. One cluster of all the rows is worth 1. */
function judgeClusters(
  clusters: Int32Array,
  { sizes }: Peaks,
  isTrue: boolean[],
): { count: number; worth: number; scattered: number } {
  const shares = new Float64Array(sizes.length);
  const rowCount = sum(sizes);
  for (const [peak, cluster] of clusters.entries())
    if (cluster >= 0) shares[cluster] += sizes[peak] / rowCount;
  const leastShare = suggestClusterSize({ rowCount }) / rowCount;
  const peaked = new Set(
    clusters.filter((cluster, peak) => isTrue[peak] && shares[cluster] >= leastShare - 1e-9),
  );
  const share = sum([...peaked].map((cluster) => shares[cluster]));
  const specks = shares.filter((some) => some > 0).length - peaked.size;
  return {
    count: peaked.size,
    worth: peaked.size * share - Math.max(1, peaked.size) * SPECK_COST * specks,
    scattered: sum(shares) - share,
  };
}

/** Whether each peak stands clear of the pass to higher ground, with enough rows on its side of that pass. */
function truePeaks({ heights, sizes }: Peaks, passes: Pass[]): boolean[] {
  const leastRows = suggestClusterSize({ rowCount: sum(sizes) });
  // The more peaks there are, the farther the luckiest one rises.
  const leastRise = ROOT_SPREAD * Math.sqrt(2 * Math.log(heights.length + 1));
  const sets = new UnionFind(heights.length);
  const hills = sizes.map((size, top) => ({ top, size }));
  const isTrue = heights.map(() => false);
  const judge = ({ top, size }: (typeof hills)[number], base: number): void => {
    isTrue[top] = size >= leastRows && Math.sqrt(heights[top]) - Math.sqrt(base) > leastRise;
  };
  for (const { from, to, height } of passes) {
    const [low, high] = [hills[sets.find(from)], hills[sets.find(to)]].sort(
      (a, b) => heights[a.top] - heights[b.top],
    );
    if (low === high) continue;
    judge(low, height);
    hills[sets.union(from, to)] = { top: high.top, size: low.size + high.size };
  }
  hills.forEach((hill, peak) => sets.find(peak) === peak && judge(hill, 0));
  isTrue[argMax(heights)] = true;
  return isTrue;
}
