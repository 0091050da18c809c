import { sum } from '../../../core/statistics';
import { type Merge, ownersAfter } from './agglomerate';
import { type Partition, partitionOf } from './join-pieces';

/** A cluster has support if it is at least this share of the size that an even split would give it. */
const SUPPORT = 0.25;

/**
 * Outliers have few links, so they are still in small clusters when the rest have finished merging. This stops at
 * the last moment with `k` supported clusters, or more if the links run out first, and weeds out the others.
 */
export function stopAndWeed(merges: Merge[], nodeSizes: Int32Array, k: number): Partition {
  for (let least = Math.ceil((SUPPORT * sum(nodeSizes)) / k); ; least = Math.floor(0.75 * least)) {
    const stop = supportedCounts(merges, nodeSizes, least).findLastIndex((count) => count >= k);
    if (stop < 0 && least > 1) continue;
    const owners = ownersAfter(merges.slice(0, Math.max(0, stop)), nodeSizes.length);
    const sizes = new Int32Array(owners.length);
    owners.forEach((owner, node) => (sizes[owner] += nodeSizes[node]));
    return partitionOf(owners.map((owner) => (sizes[owner] >= least ? owner : -1)));
  }
}

/** How many clusters have `least` rows or more, at the start and after each merge. */
function supportedCounts(merges: Merge[], nodeSizes: Int32Array, least: number): number[] {
  const sizes = nodeSizes.slice();
  const support = (cluster: number): number => Number(sizes[cluster] >= least);
  const counts = [sizes.filter((size) => size >= least).length];
  merges.forEach(({ kept, gone }, step) => {
    const lost = support(kept) + support(gone);
    sizes[kept] += sizes[gone];
    counts.push(counts[step] - lost + support(kept));
  });
  return counts;
}
