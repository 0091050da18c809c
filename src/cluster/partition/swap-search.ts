import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { groupByKey, indices, membersOf } from '../../core/arrays';
import { measureFrom, rowsPerBlock, type Space } from '../../space/space';
import { assignToMedoids, type Medoids, replaceMedoid, totalDistance } from './medoids';

/** Candidates are judged this many at a time, or more while none helps, so that threads can share them. */
const FIRST_BATCH = 8;
const LARGEST_BATCH = 1024;
/** A smaller share of the total than this is rounding, and chasing it could go round in circles. */
const LEAST_GAIN = 1e-12;

/**
 * FasterPAM (Schubert and Rousseeuw 2021): swaps a medoid for another row as soon as that lowers the total
 * distance, until no row does. Distances are measured as they are needed, so memory is linear.
 */
export function swapUntilSettled(space: Space, start: Int32Array, compute: Compute): Medoids {
  const medoids = assignToMedoids(space, start, compute);
  const candidates = centralFirst(medoids);
  const { rowCount } = space;
  compute.scratch(() => {
    const standing = allocateStanding(space, start.length, compute);
    recordStanding(standing, medoids);
    for (let next = 0, inVain = 0, shown = 0; inVain < rowCount;) {
      const size = Math.min(FIRST_BATCH + inVain, LARGEST_BATCH, rowCount - inVain, rowCount - next);
      const batch = candidates.slice(next, next + size);
      next = (next + size) % rowCount;
      inVain += size;
      shown = Math.max(shown, inVain / rowCount);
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
function centralFirst({ rows, labels, nearest }: Medoids): Int32Array {
  const clusters = groupByKey(labels, rows.length);
  const depths = new Float64Array(labels.length);
  for (let medoid = 0; medoid < rows.length; medoid++) {
    const members = membersOf(clusters, medoid).sort((a, b) => nearest[a] - nearest[b]);
    members.forEach((row, rank) => (depths[row] = rank / members.length));
  }
  return indices(labels.length).sort((a, b) => depths[a] - depths[b]);
}

/** The rows sorted by medoid, as the kernel takes them. */
interface Standing {
  space: Space;
  members: Ints;
  ends: Ints;
  nearest: Floats;
  second: Floats;
  leastGain: number;
}

function allocateStanding(space: Space, k: number, compute: Compute): Standing {
  // The kernel reads in pairs, and so one past the end.
  const [nearest, second] = [compute.floats(space.rowCount + 1), compute.floats(space.rowCount + 1)];
  return {
    space,
    members: compute.ints(space.rowCount),
    ends: compute.ints(k),
    nearest,
    second,
    leastGain: 0,
  };
}

function recordStanding(standing: Standing, medoids: Medoids): void {
  const { members, starts } = groupByKey(medoids.labels, medoids.rows.length);
  standing.members.set(members);
  standing.ends.set(starts.subarray(1));
  for (let i = 0; i < members.length; i++) {
    standing.nearest[i] = medoids.nearest[members[i]];
    standing.second[i] = medoids.second[members[i]];
  }
  standing.leastGain = LEAST_GAIN * totalDistance(medoids);
}

interface Swap {
  row: number;
  medoid: number;
  change: number;
}

/** The best swap of each candidate that has a helpful one, best first. */
function helpfulSwaps(standing: Standing, candidates: Int32Array, compute: Compute): Swap[] {
  const blockSize = rowsPerBlock(standing.space, standing.space.rowCount);
  return compute
    .parallel(judgeCandidates, { standing, candidates }, candidates.length, blockSize)
    .flat()
    .sort((a, b) => a.change - b.change);
}

const judgeCandidates = defineTask(
  'pam.judge',
  ({ standing, candidates }: { standing: Standing; candidates: Int32Array }, { start, end }, compute) => {
    const { space, members, ends, nearest, second, leastGain } = standing;
    const [distances, changes] = [compute.floats(space.rowCount + 1), compute.floats(ends.length)];
    const swaps: Swap[] = [];
    for (const row of candidates.subarray(start, end)) {
      measureFrom(space, row, members, distances, compute);
      compute.kernels.swapChanges(distances, nearest, second, ends, ends.length, changes);
      let medoid = 0;
      for (let other = 1; other < ends.length; other++) if (changes[other] < changes[medoid]) medoid = other;
      if (changes[medoid] < -leastGain) swaps.push({ row, medoid, change: changes[medoid] });
    }
    return swaps;
  },
);
