import type { Compute } from '../compute/compute';
import { sampleIndices, seededRandom } from '../core/random';
import { mean } from '../core/statistics';
import { silhouettes } from '../evaluate/silhouette';
import { distinctPoints } from '../space/duplicates';
import { type Space, subspace } from '../space/space';
import { precomputed } from '../space/stored';

const SAMPLE_ROWS = 2000;
const ALWAYS_TRIED = 10;
const TRIED_PAST_BEST = 4;
const MOST_CLUSTERS = 40;

/** The number of clusters at which `partition` has the best mean silhouette, on a sample of the rows. */
export function chooseClusterCount(
  space: Space,
  seed: number,
  compute: Compute,
  partition: (sample: Space, k: number) => Int32Array,
): number {
  return compute.scratch(() => {
    const rows = sampleIndices(seededRandom(seed), space.rowCount, SAMPLE_ROWS);
    const sample = compute.phase(0, 0.1, () => precomputed(subspace(space, rows, compute), compute));
    const most = Math.min(
      rows.length - 1,
      distinctPoints(sample.coordinates, compute, MOST_CLUSTERS).firstRows.length,
    );
    let best = { k: 1, score: -Infinity };
    for (let k = 2; k <= Math.min(most, Math.max(ALWAYS_TRIED, best.k + TRIED_PAST_BEST)); k++) {
      const score = compute.phase(1 - 0.9 ** k, 1 - 0.9 ** (k + 1), () =>
        mean(silhouettes(sample, partition(sample, k), compute)),
      );
      if (score > best.score) best = { k, score };
    }
    return best.k;
  });
}
