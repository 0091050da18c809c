import type { Compute } from '../compute/compute';
import { addTo, argMax, groupByKey, membersOf } from '../core/arrays';
import { groupCount, mean } from '../core/statistics';
import { pointAt, type Points, withIndicators } from '../space/points';

/** Rows are counted in windows of this half-width, on a line from one mean, at 0, to the other, at 1. */
const WINDOW = 1 / 8;

/**
 * The share of clusters whose rows thin out by half on the way to the nearest other mean, which must also be
 * `deviations` of the two clusters' standard deviations away. Noise is passed over.
 */
export function separatedShare(points: Points, labels: Int32Array, compute: Compute, deviations = 0): number {
  return compute.scratch(() => {
    const dense = withIndicators(points, compute);
    const groups = groupByKey(labels, groupCount(labels));
    const clusters = Array.from(groups.starts.subarray(1), (_, cluster) =>
      Array.from(membersOf(groups, cluster), (row) => pointAt(dense, row)),
    )
      .filter((rows) => rows.length > 0)
      .map((rows) => {
        const sums = new Float64Array(dense.stride);
        for (const row of rows) addTo(sums, row);
        return { rows, mean: sums.map((total) => total / rows.length) };
      });

    if (clusters.length < 2) return 0;
    const separated = clusters.filter((own) => {
      const along = (point: Float64Array, toward: Float64Array): number => {
        let total = 0;
        for (let i = 0; i < point.length; i++) total += (point[i] - own.mean[i]) * (toward[i] - own.mean[i]);
        return total;
      };
      const other =
        clusters[argMax(clusters.map((each) => (each === own ? -Infinity : -along(each.mean, each.mean))))];
      const length = along(other.mean, other.mean);
      const positions = [...own.rows, ...other.rows].map((row) => along(row, other.mean) / length);
      const near = (place: number): number =>
        1 + positions.filter((position) => Math.abs(position - place) <= WINDOW).length;
      const spread = Math.sqrt(
        mean(positions.map((position, i) => (position - Number(i >= own.rows.length)) ** 2)),
      );
      return 2 * near(0.5) <= Math.min(near(0), near(1)) && deviations * spread <= 1;
    });
    return separated.length / clusters.length;
  });
}
