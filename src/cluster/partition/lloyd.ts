import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { addTo, argMax, largest } from '../../core/arrays';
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
      for (const change of changes) if (change) addTo(tallies, change);
      const hasEmpty = emptyClusters(tallies, tallyWidth).length > 0;
      if (round >= maxPasses || (!hasEmpty && (settled || changes.every((change) => !change)))) break;

      const previous = means.values.slice();
      updateMeans(means, tallies, centers, pass.labels, compute);
      if (takesModes) roundToModes(means, points);
      const moves = squaredMoves(previous, means, scales);
      recordDrifts(pass.drifts, moves);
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
  const { count, width, values } = means;
  for (let cluster = 0, at = 0; cluster < count; cluster++, at += TALLY_HEAD + width) {
    if (tallies[at] === 0) continue;
    for (let i = 0; i < width; i++)
      values[cluster * width + i] = tallies[at + TALLY_HEAD + i] / tallies[at + 1];
  }
  const empty = emptyClusters(tallies, TALLY_HEAD + width);
  if (empty.length === 0) return;
  const worst = compute.scratch(() => largest(ownCenterDistances(centers, labels, compute), empty.length));
  worst.forEach((row, i) => placeMean(means, empty[i], centers.points, row));
}

function emptyClusters(tallies: Float64Array, tallyWidth: number): number[] {
  const empty: number[] = [];
  for (let at = 0; at < tallies.length; at += tallyWidth) if (tallies[at] === 0) empty.push(at / tallyWidth);
  return empty;
}

function squaredMoves(
  previous: Float64Array,
  { count, width, values }: Means,
  scales: number[],
): Float64Array {
  const moves = new Float64Array(count);
  for (let cluster = 0, at = 0; cluster < count; cluster++) {
    for (let i = 0; i < width; i++, at++) moves[cluster] += (scales[i] * (values[at] - previous[at])) ** 2;
  }
  return moves;
}

/** A row's own centre may have got farther by its move, and any other nearer by the largest other move. */
function recordDrifts(drifts: Floats, squares: Float64Array): void {
  const farthest = argMax(squares);
  let runnerUp = 0;
  for (let cluster = 0; cluster < squares.length; cluster++) {
    drifts[2 * cluster] = Math.sqrt(squares[cluster]);
    drifts[2 * cluster + 1] = -Math.sqrt(squares[farthest]);
    if (cluster !== farthest) runnerUp = Math.max(runnerUp, drifts[2 * cluster]);
  }
  drifts[2 * farthest + 1] = -runnerUp;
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
