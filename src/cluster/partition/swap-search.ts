import type { Compute } from '../../compute/compute';
import { membersOf } from '../../core/arrays';
import { copyOf, type Footprint } from '../../space/footprint';
import { measureFrom, pairCost, type Space } from '../../space/space';
import { assignToMedoids, type Medoids, outwardClusters, replaceMedoid } from './medoids';
import { allocateStanding, helpfulSwaps, recordStanding, type Standing } from './swaps';

/** Candidates are judged this many at a time, or more while none helps, so that threads can share them. */
const FIRST_BATCH = 8;
const LARGEST_BATCH = 1024;

/**
 * FasterPAM (Schubert and Rousseeuw 2021): swaps a medoid for another row as soon as that lowers the total
 * distance, until no row does. Distances are measured as they are needed, so memory is linear.
 */
export function swapUntilSettled(space: Space, start: Int32Array, compute: Compute): Medoids {
  const medoids = assignToMedoids(space, start, compute);
  const candidates = centralFirst(space, medoids, compute);
  return swapWhileHelpful(space, medoids, candidates, candidates.length, compute);
}

/** Goes round the `candidates` until `patience` of them on end have been of no help. */
export function swapWhileHelpful(
  space: Space,
  medoids: Medoids,
  candidates: Int32Array,
  patience: number,
  compute: Compute,
): Medoids {
  compute.scratch(() => {
    const standing = allocateStanding(space, medoids.rows.length, compute);
    recordStanding(standing, medoids);
    for (let next = 0, inVain = 0, shown = 0; inVain < patience;) {
      const size = Math.min(FIRST_BATCH + inVain, LARGEST_BATCH, patience - inVain, candidates.length - next);
      const batch = candidates.slice(next, next + size);
      next = (next + size) % candidates.length;
      inVain += size;
      shown = Math.max(shown, inVain / patience);
      if (compute.phase(shown, shown, () => tryCandidates(standing, medoids, batch, compute))) inVain = 0;
    }
  });
  return medoids;
}

/** Makes the swaps that help, and says whether there were any. */
function tryCandidates(standing: Standing, medoids: Medoids, batch: Int32Array, compute: Compute): boolean {
  const swaps = helpfulSwaps(standing, batch, compute);
  swaps.forEach((found, rank) => {
    // An earlier swap may have taken this one's gain.
    const swap = rank === 0 ? found : helpfulSwaps(standing, Int32Array.of(found.row), compute).at(0);
    if (!swap) return;
    replaceMedoid(standing.space, medoids, swap.medoid, swap.row, compute);
    recordStanding(standing, medoids);
  });
  return swaps.length > 0;
}

/** Better medoids mostly lie near the present ones. Meeting them early leaves just one pass that finds nothing. */
function centralFirst(space: Space, medoids: Medoids, compute: Compute): Int32Array {
  const clusters = outwardClusters(medoids);
  const depths = new Float64Array(medoids.labels.length);
  for (let medoid = 0; medoid < medoids.rows.length; medoid++) {
    membersOf(clusters, medoid).forEach((row, rank, { length }) => (depths[row] = rank / length));
  }
  return withoutCopies(space, clusters.members, medoids, compute).sort(
    (a, b) => depths[a] - depths[b] || a - b,
  );
}

/** Under a metric, a row no distance from the one before it would make the very same medoid. */
function withoutCopies(
  space: Space,
  outward: Int32Array,
  { nearest }: Medoids,
  compute: Compute,
): Int32Array {
  return compute.scratch(() => {
    const gap = compute.floats(1);
    const areCopies = (a: number, b: number): boolean =>
      nearest[a] === nearest[b] && measureFrom(space, a, { start: b, end: b + 1 }, gap, compute)[0] === 0;
    return outward.filter((row, i) => i === 0 || !space.isMetric || !areCopies(row, outward[i - 1]));
  });
}

/** The work of a search's swaps, in slots measured. A medoid is swapped a few times, and each time the rows are sorted. */
export function swapsWork(space: Space, rowCount: number, k: number): number {
  return 5 * k * rowCount * (1000 + 4 * pairCost(space));
}

/** A search keeps the rows sorted by medoid, and each row's nearest two. */
export function swapsFootprint({ rowCount, points }: Space): Footprint {
  return [copyOf(points), { count: rowCount, shared: 24, plain: 40 }];
}
