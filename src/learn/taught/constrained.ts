// k-means and the mixture, with each group of "same" rows moving as one and "different" ones pushed apart.
import { emptyMixture, maximize, type Mixture, type MixtureOptions } from '../../cluster/model/mixture';
import { step } from '../../cluster/model/mixture-step';
import { meansAtRows } from '../../cluster/partition/centers';
import { lloyd } from '../../cluster/partition/lloyd';
import { spreadOutRows } from '../../cluster/partition/seeding';
import type { Compute } from '../../compute/compute';
import { argMax, indicesWhere } from '../../core/arrays';
import type { Random } from '../../core/random';
import { standardDeviation, sum } from '../../core/statistics';
import { pointAt, type Points, selectPoints } from '../../space/points';
import { slotValues } from '../../space/slots';
import type { Group } from '../groups';
import { meanOfRows } from '../transform';

export type Shape = Pick<MixtureOptions, 'covariance' | 'pooling' | 'rounding'>;

export interface Taught {
  model: Mixture;
  labels: Int32Array;
}

const MAX_PASSES = 15;
/** What putting a "different" pair together costs, in log likelihood. */
const FOE_PENALTY = 10;

/** The best of several k-means starts, counting a broken "different" pair as much as a row in the wrong place. */
export function startingLabels(
  points: Points,
  groups: Group[],
  k: number,
  starts: number,
  random: Random,
  compute: Compute,
): Int32Array {
  return compute.scratch(() => {
    const { rowCount } = points;
    const collapsed = { ...points, values: compute.floats(points.values) };
    const weights = compute.floats(rowCount).fill(1);
    const eagerness = compute.floats(weights);
    const emphases = emphasisOf(groups, rowCount);
    groups.forEach(({ rows }, group) => {
      const center = meanOfRows(points, rows);
      for (const row of rows) {
        pointAt(collapsed, row).set(center);
        weights[row] = emphases[group];
        eagerness[row] = emphases[group] * rows.length ** 2;
      }
    });

    const penalty = totalVariance(points);
    const tries = Array.from({ length: starts }, (_, start) => {
      const seeds = spreadOutRows(collapsed, start % 2 ? weights : eagerness, k, random, compute);
      const { labels, cost } = lloyd(
        collapsed,
        meansAtRows(collapsed, seeds),
        { weights, maxPasses: 30, tolerance: penalty / 1e4 },
        compute,
      );
      const broken =
        sum(
          groups.map(
            ({ rows, foes }) => foes.filter((foe) => labels[groups[foe].rows[0]] === labels[rows[0]]).length,
          ),
        ) / 2;
      return { labels, cost: cost + penalty * broken };
    });
    return tries[argMax(tries.map(({ cost }) => -cost))].labels;
  });
}

/** EM from some labels. Free rows follow the model; a group follows its rows' joint likelihood, and avoids its foes. */
export function fitTaught(
  points: Points,
  groups: Group[],
  start: Int32Array,
  k: number,
  shape: Shape,
  compute: Compute,
): Taught {
  return compute.scratch(() => {
    const markedRows = groups.flatMap(({ rows }) => rows);
    const isMarked = new Set(markedRows);
    const freeRows = indicesWhere(points.rowCount, (row) => !isMarked.has(row));
    const parts = [markedRows, freeRows].map((rows) => ({
      rows,
      points: selectPoints(points, rows, compute),
      labels: compute.ints(rows.length),
      shares: compute.floats(rows.length * k),
    }));
    const [marked, free] = parts;
    const emphases = emphasisOf(groups, points.rowCount);
    const beliefs = groups.map(({ rows }) => new Float64Array(k).fill(1, start[rows[0]], start[rows[0]] + 1));
    freeRows.forEach((row, i) => (free.shares[i * k + start[row]] = 1));

    const floor = totalVariance(points) / 1e6 || 1;
    const options = { ...shape, addedVariance: () => floor, maxPasses: MAX_PASSES, tolerance: 0 };
    let model = emptyMixture(points, k, shape.covariance);
    const pass = (
      part: (typeof parts)[number],
      shares: Parameters<typeof step>[3],
    ): ReturnType<typeof step> | undefined =>
      part.rows.length > 0 ? step(part.points, model, part.labels, shares, compute) : undefined;

    let freeSums = pass(free, { given: free.shares });
    for (let round = 0, previous = Infinity; round < MAX_PASSES; round++) {
      let at = 0;
      groups.forEach(({ rows }, group) =>
        rows.forEach(() =>
          beliefs[group].forEach((belief) => (marked.shares[at++] = belief * emphases[group])),
        ),
      );
      const sums = [freeSums, pass(marked, { given: marked.shares })].flatMap((part) =>
        part ? [part.sums] : [],
      );
      model = maximize(
        points,
        model,
        sums.reduce((all, more) => all.map((line, c) => line.map((value, i) => value + more[c][i]))),
        options,
      );

      freeSums = pass(free, {});
      const total = (freeSums?.total ?? 0) + (pass(marked, { logs: marked.shares })?.total ?? 0);
      updateBeliefs(beliefs, groups, marked.shares);
      if (Math.abs(total - previous) < 1e-3 * points.rowCount) break;
      previous = total;
    }

    const labels = new Int32Array(points.rowCount);
    freeRows.forEach((row, i) => (labels[row] = free.labels[i]));
    groups.forEach(({ rows }, group) => rows.forEach((row) => (labels[row] = argMax(beliefs[group]))));
    return { model, labels };
  });
}

/** `logs` has a line for each row of each group, in order. */
function updateBeliefs(beliefs: Float64Array[], groups: Group[], logs: Float64Array): void {
  let at = 0;
  groups.forEach(({ rows, foes }, group) => {
    const scores = beliefs[group].fill(0);
    for (let i = 0; i < rows.length; i++) for (let c = 0; c < scores.length; c++) scores[c] += logs[at++];
    for (const foe of foes)
      for (let c = 0; c < scores.length; c++) scores[c] -= FOE_PENALTY * beliefs[foe][c];
    const best = scores[argMax(scores)];
    scores.forEach((score, c) => (scores[c] = Math.exp(score - best)));
    const total = sum(scores);
    scores.forEach((share, c) => (scores[c] = share / total));
  });
}

/** How many rows each row of a group counts as. It keeps centres from drifting off well-marked groups. */
function emphasisOf(groups: Group[], rowCount: number): number[] {
  const joined = sum(groups.map(({ rows }) => (rows.length > 1 ? rows.length : 0)));
  return groups.map(({ rows }) => Math.max(1, Math.min(rows.length - 1, rowCount / joined)));
}

export function totalVariance(points: Points): number {
  return sum(points.numberNames.map((_, slot) => standardDeviation(slotValues(points, slot)) ** 2));
}
