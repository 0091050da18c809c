import type { Compute } from '../compute/compute';
import { largest } from '../core/arrays';
import { sampleIndices, seededRandom } from '../core/random';
import { mean } from '../core/statistics';
import { silhouettes } from '../evaluate/silhouette';
import { distinctPoints } from '../space/duplicates';
import { type Space, subspace } from '../space/space';
import { precomputed } from '../space/stored';

export const SAMPLE_ROWS = 2000;
const ALWAYS_TRIED = 10;
const TRIED_PAST_BEST = 4;
const MOST_CLUSTERS = 40;
/** Kaufman and Rousseeuw call a structure weak up to this silhouette. */
const WEAK = 0.5;

export interface Tried {
  k: number;
  labels: Int32Array;
  silhouette: number;
}

/** The number of clusters at which `partition` has the best mean silhouette, on a sample of the rows. */
export function chooseClusterCount(
  space: Space,
  seed: number,
  compute: Compute,
  partition: (sample: Space, k: number) => Int32Array,
): number {
  return compute.scratch(() => {
    const sample = subspace(space, sampleIndices(seededRandom(seed), space.rowCount, SAMPLE_ROWS), compute);
    return bestTriedCount(tryClusterCounts(sample, { most: sample.rowCount - 1 }, compute, partition));
  });
}

interface Range {
  most: number;
  reach?: number;
  /** Can end the search once the usual counts have been tried. */
  isSpent?: () => boolean;
}

/** Tries 2 to 10 clusters, and goes on while the silhouette has lately improved or `reach` is still near. */
export function tryClusterCounts(
  space: Space,
  { most, reach = 0, isSpent }: Range,
  compute: Compute,
  partition: (space: Space, k: number) => Int32Array,
): Tried[] {
  return compute.scratch(() => {
    const stored = compute.phase(0, 0.1, () => precomputed(space, compute));
    const limit = Math.min(most, distinctPoints(space.coordinates, compute, MOST_CLUSTERS).firstRows.length);
    const tried: Tried[] = [];
    const lastToTry = (): number =>
      Math.max(ALWAYS_TRIED, Math.max(reach, peakOf(tried)?.k ?? 0) + TRIED_PAST_BEST);
    for (let k = 2; k <= Math.min(limit, lastToTry()); k++) {
      if (k > ALWAYS_TRIED && isSpent?.()) break;
      compute.phase(1 - 0.9 ** (k - 1), 1 - 0.9 ** k, () => {
        const labels = partition(stored, k);
        tried.push({ k, labels, silhouette: mean(silhouettes(stored, labels, compute)) });
      });
    }
    return tried.filter(({ silhouette }) => !Number.isNaN(silhouette));
  });
}

/** The count with the best silhouette, or 1 if none has one. */
export function bestTriedCount(tried: Tried[]): number {
  const peak = peakOf(tried);
  // Among tied values a weak silhouette creeps up with every cut, and where the search had to end means nothing.
  const creeps = peak && peak.k > MOST_CLUSTERS - TRIED_PAST_BEST && peak.silhouette < WEAK;
  return (creeps ? peakOf(tried.filter(({ k }) => k <= ALWAYS_TRIED)) : peak)?.k ?? 1;
}

function peakOf(tried: Tried[]): Tried | undefined {
  return largest(
    tried.map(({ silhouette }) => silhouette),
    1,
  ).map((i) => tried[i])[0];
}
