import type { Compute } from '../../../compute/compute';
import { sampleIndices, seededRandom } from '../../../core/random';
import { quantile } from '../../../core/statistics';
import { pointAt } from '../../../space/points';
import type { Space } from '../../../space/space';
import { exponentScale } from './field';

const PROBED_POINTS = 100;
const HALVINGS = 12;

/**
 * The bandwidth at which the median point feels a set number of others. Rules that go by the spread of the whole
 * table blur its groups together, and in many columns leave every row alone. Copies don't count, or rounded values
 * would fall apart into their heaps.
 */
export function suggestBandwidth(space: Space, compute: Compute): number {
  const { rowCount, points } = space;
  if (rowCount === 1) return 1;
  const company = suggestCompany(rowCount, points.numberNames.length);
  return compute.scratch(() => {
    const [squares, influences] = [compute.floats(rowCount), compute.floats(rowCount + 1)];
    const ones = compute.floats(rowCount + 1).fill(1, 0, rowCount);
    const bandwidths = Array.from(sampleIndices(seededRandom(0), rowCount, PROBED_POINTS), (point) => {
      compute.checkpoint();
      compute.kernels.reducedDistances(
        space.ruler,
        pointAt(points, point),
        points.values,
        0,
        rowCount,
        squares,
      );
      // At this bandwidth there is company enough, and at a thirtieth of it there is next to none.
      let wide = Math.sqrt(quantile(squares, Math.min(1, (2 * company + 1) / (rowCount - 1))));
      for (let halving = 0, factor = 30; halving < HALVINGS; halving++) {
        factor = Math.sqrt(factor);
        influences.set(squares);
        const felt = compute.kernels.gaussianInfluences(
          influences,
          ones,
          rowCount,
          exponentScale(wide / factor),
        );
        if (felt - 1 >= company) wide /= factor;
      }
      return wide;
    });
    return Number(quantile(bandwidths, 0.5).toPrecision(3));
  });
}

/** More columns allow less, because the same company then takes a wider kernel. A few heaps are groups themselves. */
function suggestCompany(pointCount: number, columnCount: number): number {
  const growth = 0.2 + 2 / (columnCount + 2);
  return Math.min(Math.max(1, 0.1 * pointCount ** growth), pointCount ** 2 / 200);
}
