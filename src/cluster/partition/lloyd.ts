import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { argMax, largest } from '../../core/arrays';
import { sum } from '../../core/statistics';
import type { Points } from '../../space/points';
import { rowsPerBlock } from '../../space/space';
import {
  allocateCenters,
  type Centers,
  type Means,
  meanScales,
  moveCenters,
  ownCenterDistances,
  placeMean,
  roundToModes,
} from './centers';

export interface Partition {
  labels: Int32Array;
  means: Means;
  /** The weighted sum of squared distances from rows to their means. */
  cost: number;
}

export interface LloydOptions {
  weights?: Floats;
  maxPasses: number;
  /** Stops once the means' squared moves add up to no more than this. */
  tolerance: number;
  /** Centres take each category's commonest level, not the shares of all. */
  takesModes?: boolean;
}

/** The sums that a cluster's mean comes from follow its row count and its weight. */
const TALLY_HEAD = 2;

/** Lloyd's iteration from the given means. Rows that provably keep their cluster are not measured again. */
export function lloyd(
  points: Points,
  start: Means,
  { weights, maxPasses, tolerance, takesModes }: LloydOptions,
  compute: Compute,
): Partition {
  return compute.scratch(() => {
    const { rowCount } = points;
    const means = { ...start, values: start.values.slice() };
    const centers = allocateCenters(points, means.count, compute);
    const scales = meanScales(points);
    const tallyWidth = TALLY_HEAD + means.width;
    const tallies = new Float64Array(means.count * tallyWidth);
    const pass: Pass = {
      state: centers.state,
      count: means.count,
      tallyWidth,
      weights,
      labels: compute.ints(rowCount).fill(-1),
      bounds: compute.floats(2 * rowCount),
      drifts: compute.floats(2 * means.count),
    };

    for (let round = 1, settled = false; ; round++) {
      moveCenters(centers, means);
      const changes = compute.phase(1 - 0.9 ** (round - 1), 1 - 0.9 ** round, () =>
        compute.parallel(reassign, pass, rowCount, rowsPerBlock(centers, means.count)),
      );
      for (const change of changes) change?.forEach((value, i) => (tallies[i] += value));
      const hasEmpty = tallies.some((value, i) => i % tallyWidth === 0 && value === 0);
      if (round >= maxPasses || (!hasEmpty && (settled || changes.every((change) => !change)))) break;

      const previous = means.values.slice();
      updateMeans(means, tallies, centers, pass.labels, compute);
      if (takesModes) roundToModes(means, points);
      const moves = Array.from({ length: means.count }, (_, cluster) =>
        scales.reduce(
          (total, scale, i) =>
            total +
            (scale * (means.values[cluster * means.width + i] - previous[cluster * means.width + i])) ** 2,
          0,
        ),
      );
      recordDrifts(pass.drifts, moves.map(Math.sqrt));
      settled = sum(moves) <= tolerance;
    }

    const costs = ownCenterDistances(centers, pass.labels, compute);
    return {
      labels: pass.labels.slice(),
      means,
      cost: sum(weights ? costs.map((cost, row) => cost * weights[row]) : costs),
    };
  });
}

/** A cluster that has lost all its rows starts again on the row that is worst served. */
function updateMeans(
  means: Means,
  tallies: Float64Array,
  centers: Centers,
  labels: Ints,
  compute: Compute,
): void {
  const empty: number[] = [];
  for (let cluster = 0; cluster < means.count; cluster++) {
    const tally = tallies.subarray(cluster * (TALLY_HEAD + means.width));
    if (tally[0] === 0) empty.push(cluster);
    else
      for (let i = 0; i < means.width; i++)
        means.values[cluster * means.width + i] = tally[TALLY_HEAD + i] / tally[1];
  }
  if (empty.length === 0) return;
  const worst = compute.scratch(() => largest(ownCenterDistances(centers, labels, compute), empty.length));
  worst.forEach((row, i) => placeMean(means, empty[i], centers.points, row));
}

/** A row's own centre may have got farther by its move, and any other nearer by the largest other move. */
function recordDrifts(drifts: Floats, moves: number[]): void {
  const farthest = argMax(moves);
  const runnerUp = moves.reduce(
    (most, move, cluster) => (cluster === farthest ? most : Math.max(most, move)),
    0,
  );
  moves.forEach((move, cluster) =>
    drifts.set([move, cluster === farthest ? -runnerUp : -moves[farthest]], 2 * cluster),
  );
}

interface Pass {
  state: Ints;
  count: number;
  tallyWidth: number;
  weights?: Floats;
  labels: Ints;
  bounds: Floats;
  drifts: Floats;
}

/** Gives the block's changes to the tallies, or nothing if no row moved. */
const reassign = defineTask('lloyd.reassign', (pass: Pass, { start, end }, compute) => {
  const { state, count, tallyWidth, weights = 0, labels, bounds, drifts } = pass;
  const changes = compute.floats(count * tallyWidth);
  const work = compute.floats(count + 1);
  const moved = compute.kernels.reassignRows(
    state,
    start,
    end,
    weights,
    labels,
    bounds,
    drifts,
    changes,
    tallyWidth,
    work,
  );
  return moved > 0 ? changes.slice() : undefined;
});
