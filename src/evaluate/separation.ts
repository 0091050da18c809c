import type { Compute } from '../compute/compute';
import { argMax, groupByKey, membersOf } from '../core/arrays';
import { extent } from '../core/statistics';
import { pointAt, type Points, withIndicators } from '../space/points';

/** Rows are counted in windows of this half-width, on a line from one mean, at 0, to the other, at 1. */
const WINDOW = 1 / 8;

/** The share of clusters whose rows thin out by half on the way to the nearest other mean. Noise is passed over. */
export function separatedShare(points: Points, labels: Int32Array, compute: Compute): number {
  return compute.scratch(() => {
    const dense = withIndicators(points, compute);
    const groups = groupByKey(labels, extent(labels)[1] + 1);
    const clusters = Array.from(groups.starts.subarray(1), (_, cluster) =>
      Array.from(membersOf(groups, cluster), (row) => pointAt(dense, row)),
    )
      .filter((rows) => rows.length > 0)
      .map((rows) => ({
        rows,
        mean: Float64Array.from(
          rows[0],
          (_, i) => rows.reduce((total, row) => total + row[i], 0) / rows.length,
        ),
      }));

    if (clusters.length < 2) return 0;
    const separated = clusters.filter((own) => {
      const along = (point: Float64Array, toward: Float64Array): number =>
        own.mean.reduce((total, start, i) => total + (point[i] - start) * (toward[i] - start), 0);
      const other =
        clusters[argMax(clusters.map((each) => (each === own ? -Infinity : -along(each.mean, each.mean))))];
      const length = along(other.mean, other.mean);
      const positions = [...own.rows, ...other.rows].map((row) => along(row, other.mean) / length);
      const near = (place: number): number =>
        1 + positions.filter((position) => Math.abs(position - place) <= WINDOW).length;
      return 2 * near(0.5) <= Math.min(near(0), near(1));
    });
    return separated.length / clusters.length;
  });
}
