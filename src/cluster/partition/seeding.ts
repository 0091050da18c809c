import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { countBelow } from '../../core/arrays';
import type { Random } from '../../core/random';
import { pointAt, type Points } from '../../space/points';
import { euclideanSpace } from '../../space/space';

/**
 * Greedy k-means++ (Arthur and Vassilvitskii 2007): each next row is drawn in proportion to its squared distance
 * from those chosen, and the best of a few draws is kept.
 */
export function spreadOutRows(
  points: Points,
  weights: Floats | undefined,
  count: number,
  random: Random,
  compute: Compute,
): number[] {
  return compute.scratch(() => {
    const { rowCount } = points;
    const { ruler } = euclideanSpace(points, compute);
    const weight = weights ?? compute.floats(rowCount).fill(1);
    const running = new Float64Array(rowCount);
    let nearest = compute.floats(rowCount).fill(Infinity);
    let [best, trial] = [compute.floats(rowCount), compute.floats(rowCount)];

    const chosen: number[] = [];
    while (chosen.length < count) {
      const isFirst = chosen.length === 0;
      for (let row = 0, total = 0; row < rowCount; row++)
        running[row] = total += weight[row] * (isFirst ? 1 : nearest[row]);
      let bestCost = Infinity;
      let bestRow = 0;
      for (let draws = isFirst ? 1 : 2 + Math.floor(Math.log(count)); draws > 0; draws--) {
        compute.checkpoint();
        const candidate = drawIndex(running, random);
        compute.kernels.reducedDistances(
          ruler,
          pointAt(points, candidate),
          points.values,
          0,
          rowCount,
          trial,
        );
        const cost = compute.kernels.weighMinima(trial, nearest, weight, rowCount);
        if (cost < bestCost) [bestCost, bestRow, best, trial] = [cost, candidate, trial, best];
      }
      [nearest, best] = [best, nearest];
      chosen.push(bestRow);
    }
    return chosen;
  });
}

/** Draws an index in proportion to its step in a running total. */
export function drawIndex(running: Float64Array, random: Random): number {
  return Math.min(running.length - 1, countBelow(running, (1 - random()) * running[running.length - 1]));
}
