import { linkRows } from '../../../cluster/hierarchy/linkage';
import type { Compute } from '../../../compute/compute';
import type { Floats, Ints } from '../../../compute/kernels';
import { extent } from '../../../core/statistics';
import { measureFrom, pairCost, type Space, subspace } from '../../../space/space';
import { distanceMatrix, storedSpace } from '../../../space/stored';
import { type Run, runsByLandmark } from './landmarks';
import { layFlat, type LeafOrder, raisedOver } from './leaf-order';
import { optimalFlips } from './optimal-flips';

/** The rows that will lie on either side, where there are any. */
interface Beside {
  before?: number;
  after?: number;
}

/** Beyond this, the smallest runs are too many to build a tree for each. */
const MOST_ROWS_FOR_TREES = 20_000;
/** Copies of a row, or a landmark that nearly all rows are nearest to, would never stop splitting. */
const MOST_LEVELS = 6;
const ROWS_A_LANDMARK = 24;

/** The most rows to order exactly at a time, so that the whole table's work stays bounded: 1,000 at best. */
export function exactRows(space: Space): number {
  return Math.max(32, Math.min(Math.sqrt(1e9 / space.rowCount), 2e9 / (space.rowCount * pairCost(space))));
}

/**
 * Orders rows along a tree, so that neighbours are alike. A few get average linkage and the optimal leaf order.
 * More are shared out among landmarks, which are ordered in that way, and then each landmark's rows in turn.
 */
export class Seriation {
  /** False once anything has been ordered through landmarks. */
  isExact = true;
  private readonly mostExact: number;
  private readonly mostLandmarks: number;
  private readonly mostLinedUp: number;

  constructor(
    private readonly space: Space,
    private readonly compute: Compute,
  ) {
    const { rowCount } = space;
    this.mostExact = exactRows(space);
    this.mostLandmarks = Math.max(8, Math.min(128, Math.floor(2.6e8 / (rowCount * pairCost(space)))));
    this.mostLinedUp = rowCount > MOST_ROWS_FOR_TREES ? rowCount / 250 : 2;
  }

  orderRows(rows: Int32Array, beside: Beside = {}, level = 0): LeafOrder {
    this.compute.checkpoint();
    if (level > 0 && rows.length <= this.mostLinedUp) return this.lineUp(rows, beside);
    if (rows.length <= this.mostExact && (level === 0 || this.mostLinedUp === 2))
      return this.orderExactly(rows, beside);
    this.isExact = false;
    const count = Math.min(this.mostLandmarks, Math.max(8, Math.ceil(rows.length / ROWS_A_LANDMARK)));
    const runs = level < MOST_LEVELS ? runsByLandmark(this.space, rows, count, this.compute) : [];
    return runs.length > 1 ? this.orderRuns(runs, undefined, beside, level) : this.lineUp(rows, beside);
  }

  /** Keeps each run together. `outline` is their landmarks' order, if that is settled already. */
  orderRuns(runs: Run[], outline?: LeafOrder, { before, after }: Beside = {}, level = 0): LeafOrder {
    const { compute } = this;
    const runOf = new Map(runs.map((run) => [run.landmark, run]));
    const landmarks = outline ?? this.orderRows(Int32Array.from(runOf.keys()), { before, after });
    const size = runs.reduce((total, { rows }) => total + rows.length, 0);
    const [order, heights] = [new Int32Array(size), new Float64Array(size - 1)];
    const ends: number[] = [];
    const tops = Array.from(landmarks.order, (landmark, i) => {
      const { rows } = runOf.get(landmark)!;
      const start = ends.at(-1) ?? 0;
      const beside = {
        before: start > 0 ? order[start - 1] : before,
        after: landmarks.order.at(i + 1) ?? after,
      };
      const part = compute.phase(start / size, (start + rows.length) / size, () =>
        this.orderRows(rows, beside, level + 1),
      );
      order.set(part.order, start);
      heights.set(part.heights, start);
      ends.push(start + rows.length);
      return Math.max(0, extent(part.heights)[1]);
    });
    raisedOver(landmarks.heights, tops).forEach((height, i) => (heights[ends[i] - 1] = height));
    return { order, heights };
  }

  private orderExactly(rows: Int32Array, { before, after }: Beside): LeafOrder {
    const { space, compute } = this;
    if (rows.length === 1) return { order: rows, heights: new Float64Array() };
    return compute.scratch(() => {
      const own = subspace(space, rows, compute);
      const matrix = distanceMatrix(own, compute);
      const tree = linkRows(storedSpace(matrix, own.coordinates, own.isMetric, compute), 'average', compute);
      const ends = { first: this.distancesFrom(before, rows), last: this.distancesFrom(after, rows) };
      const { order, heights } = layFlat(tree, optimalFlips(tree, matrix, ends, compute));
      return { order: order.map((i) => rows[i]), heights };
    });
  }

  /** Sorts rows from those nearest to what comes before to those nearest to what follows. Neighbours join at their distance. */
  private lineUp(rows: Int32Array, { before, after }: Beside): LeafOrder {
    const { space, compute } = this;
    const count = rows.length;
    if (count === 1) return { order: rows, heights: new Float64Array() };
    this.isExact &&= count <= 2;
    return compute.scratch(() => {
      const [keys, toAfter] = [this.distancesFrom(before, rows), this.distancesFrom(after, rows)];
      for (let i = 0; i < count; i++) keys[i] -= toAfter[i];
      const [low, high] = extent(keys);
      // One number holds both the rounded key and its place, because sorting needs no callback then.
      const steps = Math.floor(2 ** 52 / count);
      for (let i = 0; i < count; i++)
        keys[i] = Math.floor(((keys[i] - low) / (high - low) || 0) * steps) * count + i;
      keys.sort();
      const order = new Int32Array(count);
      for (let i = 0; i < count; i++) order[i] = rows[keys[i] - Math.floor(keys[i] / count) * count];
      return { order, heights: stepsAlong(space, compute.ints(order), compute) };
    });
  }

  /** Zeros without a row. */
  private distancesFrom(row: number | undefined, rows: Int32Array): Floats {
    const { space, compute } = this;
    const distances = compute.floats(rows.length);
    return row === undefined ? distances : measureFrom(space, row, compute.ints(rows), distances, compute);
  }
}

/** Each row's distance to the next. A call costs more than a distance, so it takes the diagonals of small blocks. */
function stepsAlong({ ruler, points }: Space, rows: Ints, compute: Compute): Float64Array {
  const steps = new Float64Array(rows.length - 1);
  const block = compute.floats(16);
  for (let start = 0; start < steps.length; start += 4) {
    const [count, list] = [Math.min(4, steps.length - start), rows.byteOffset + 4 * start];
    compute.kernels.distanceBlock(ruler, points.values, list, count, points.values, list + 4, count, block);
    for (let i = 0; i < count; i++) steps[start + i] = block[i * count + i];
  }
  return steps;
}
