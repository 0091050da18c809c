import type { Compute } from '../../../compute/compute';
import type { Floats, Ints } from '../../../compute/kernels';
import { defineTask } from '../../../compute/task';
import { argMax, countKeys } from '../../../core/arrays';
import { distinctPoints } from '../../../space/duplicates';
import { measureFrom, rowsPerBlock, type Space } from '../../../space/space';
import type { Neighborhood } from './rock-links';

/** Rows whose clusters are known. */
export interface Voters {
  rows: Int32Array;
  labels: Int32Array;
  k: number;
}

/** Every other row joins the cluster where it has most neighbours for the cluster's size. With none it is noise. */
export function labelByNeighbors(
  space: Space,
  voters: Voters,
  { radius, power }: Neighborhood,
  compute: Compute,
): Int32Array {
  const { firstRows, pointOf } = distinctPoints(space.coordinates, compute);
  const labels = new Int32Array(firstRows.length).fill(-1);
  voters.rows.forEach((row, i) => (labels[pointOf[row]] = voters.labels[i]));
  const rows = firstRows.filter((_, point) => labels[point] < 0);
  compute.scratch(() => {
    const poll = {
      space,
      radius,
      rows: compute.ints(rows),
      voters: compute.ints(voters.rows),
      votes: compute.ints(voters.labels),
      weights: compute.floats(Array.from(countKeys(voters.labels, voters.k), (size) => (size + 1) ** -power)),
      labels: compute.ints(rows.length),
    };
    compute.parallel(countVotes, poll, rows.length, rowsPerBlock(space, voters.rows.length));
    rows.forEach((row, i) => (labels[pointOf[row]] = poll.labels[i]));
  });
  return pointOf.map((point) => labels[point]);
}

interface Poll {
  space: Space;
  radius: number;
  rows: Ints;
  voters: Ints;
  votes: Ints;
  weights: Floats;
  labels: Ints;
}

const countVotes = defineTask('rock.label', (poll: Poll, { start, end }, compute) => {
  const { space, radius, rows, voters, votes, weights, labels } = poll;
  const distances = compute.floats(voters.length);
  const totals = new Float64Array(weights.length);
  for (let i = start; i < end; i++) {
    measureFrom(space, rows[i], voters, distances, compute);
    totals.fill(0);
    for (let voter = 0; voter < voters.length; voter++)
      if (distances[voter] <= radius) totals[votes[voter]] += weights[votes[voter]];
    const best = argMax(totals);
    labels[i] = totals[best] > 0 ? best : -1;
  }
});
