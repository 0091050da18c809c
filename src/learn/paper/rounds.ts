// One run of each of the paper's clustering loops, from some starting rows.
import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { addTo, argMax, countKeys } from '../../core/arrays';
import { sum } from '../../core/statistics';
import { pointAt, selectPoints } from '../../space/points';
import { allRows, measureFrom, type Space } from '../../space/space';
import type { Group } from '../groups';

export interface Run {
  labels: Int32Array;
  /** How many "different" pairs share a cluster. */
  broken: number;
  /** The rows' summed distances to their clusters. */
  cost: number;
}

/** A mean doesn't minimise the hybrid distance, so the loops need not settle by themselves. */
const MOST_ROUNDS = 100;

/**
 * Each row goes to the nearest centre, and each centre to its rows' mean; an empty cluster keeps its centre. Rows
 * in `groups` are placed a group at a time. The space's points must hold numbers only.
 */
export function pointToCenter(space: Space, starts: number[], groups: Group[], compute: Compute): Run {
  return compute.scratch(() => {
    const { points, rowCount } = space;
    const centers = selectPoints(points, starts, compute);
    const line = compute.floats(rowCount);
    const totals = starts.map(() => new Float64Array(points.stride));
    let last: Int32Array = new Int32Array(rowCount).fill(-1);
    for (let round = 1; ; round++) {
      const run = assign(rowCount, starts.length, groups, (cluster) => {
        compute.checkpoint();
        const center = pointAt(centers, cluster);
        compute.kernels.distanceBlock(space.ruler, center, 0, 1, points.values, 0, rowCount, line);
        return line;
      });
      if (round === MOST_ROUNDS || !moveRows(totals, last, run.labels, (row) => pointAt(points, row)))
        return run;
      last = run.labels;
      countKeys(last, starts.length).forEach((size, cluster) => {
        if (size > 0) pointAt(centers, cluster).set(totals[cluster].map((total) => total / size));
      });
    }
  });
}

/** All rows move at once, each to the cluster whose members are nearest on average. An empty cluster stays empty. */
export function pointToPoints(space: Space, starts: number[], compute: Compute): Run {
  return compute.scratch(() => {
    const { rowCount } = space;
    const line = compute.floats(rowCount);
    const from = (row: number): Floats => {
      compute.checkpoint();
      return measureFrom(space, row, allRows(space), line, compute);
    };
    // Each row's summed distance to each cluster's members. Only a row that moves changes them.
    const totals = starts.map(() => new Float64Array(rowCount));
    let last: Int32Array = new Int32Array(rowCount).fill(-1);
    let run = assign(rowCount, starts.length, [], (cluster) => from(starts[cluster]));
    for (let round = 1; round <= MOST_ROUNDS && moveRows(totals, last, run.labels, from); round++) {
      last = run.labels;
      const sizes = countKeys(last, starts.length);
      run = assign(rowCount, starts.length, [], (cluster) =>
        totals[cluster].map((total) => (sizes[cluster] > 0 ? total / sizes[cluster] : Infinity)),
      );
    }
    return run;
  });
}

/**
 * Groups go largest first, each where it breaks the fewest pairs with those before it, and then where it is nearest.
 * So a dead end costs a pair, not the whole run.
 */
function assign(
  rowCount: number,
  k: number,
  groups: Group[],
  distancesTo: (cluster: number) => Float64Array,
): Run {
  const labels = new Int32Array(rowCount);
  const nearest = new Float64Array(rowCount).fill(Infinity);
  const groupCosts = groups.map(() => new Float64Array(k));
  for (let cluster = 0; cluster < k; cluster++) {
    const distances = distancesTo(cluster);
    for (let row = 0; row < rowCount; row++) {
      if (distances[row] >= nearest[row]) continue;
      nearest[row] = distances[row];
      labels[row] = cluster;
    }
    groups.forEach(
      ({ rows }, group) => (groupCosts[group][cluster] = sum(rows.map((row) => distances[row]))),
    );
  }

  const places = new Int32Array(groups.length).fill(-1);
  let broken = 0;
  for (const group of [...groups.keys()].sort((a, b) => groups[b].rows.length - groups[a].rows.length)) {
    const { rows, foes } = groups[group];
    const clashes = countKeys(
      foes.map((foe) => places[foe]),
      k,
    );
    const fewest = Math.min(...clashes);
    const place = argMax(
      groupCosts[group].map((cost, cluster) => (clashes[cluster] > fewest ? -Infinity : -cost)),
    );
    places[group] = place;
    broken += fewest;
    for (const row of rows) [labels[row], nearest[row]] = [place, groupCosts[group][place] / rows.length];
  }
  return { labels, broken, cost: sum(nearest) };
}

/** Takes each moved row's line from its old cluster's total to its new one's, and says whether any has moved. */
function moveRows(
  totals: Float64Array[],
  before: Int32Array,
  after: Int32Array,
  lineOf: (row: number) => Float64Array,
): boolean {
  let hasMoved = false;
  for (let row = 0; row < after.length; row++) {
    if (before[row] === after[row]) continue;
    hasMoved = true;
    const line = lineOf(row);
    addTo(totals[after[row]], line);
    if (before[row] >= 0) takeFrom(totals[before[row]], line);
  }
  return hasMoved;
}

function takeFrom(totals: Float64Array, line: Float64Array): void {
  for (let i = 0; i < line.length; i++) totals[i] -= line[i];
}
