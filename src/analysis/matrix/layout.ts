import type { Compute } from '../../compute/compute';
import type { Ints } from '../../compute/kernels';
import { sampleIndices, seededRandom } from '../../core/random';
import { quantileInPlace } from '../../core/statistics';
import { orderWithinGroups } from '../../project/matrix-order';
import { measureBlock, type Space } from '../../space/space';
import type { FittedClusters } from '../clusters';
import type { Plane } from '../map/plane';
import type { MatrixResult } from '../results';

export interface MatrixLayout extends Omit<MatrixResult, 'id'> {
  /** The space's row at each position. */
  order: Ints;
}

const SCALE_SAMPLE = 200;

/** Clusters by size, then noise; within each, rows follow the map's first axis. */
export function layOutMatrix(
  space: Space,
  { labels, sizes }: FittedClusters,
  { positions }: Plane,
  compute: Compute,
): MatrixLayout {
  const noise = sizes.length;
  const groups = labels.map((label) => (label < 0 ? noise : label));
  const { members, starts } = orderWithinGroups(groups, noise + 1, (row) => positions.values[2 * row]);
  const bands = Array.from({ length: noise + 1 }, (_, group) => ({
    cluster: group === noise ? 0 : group + 1,
    start: starts[group],
    end: starts[group + 1],
  }));
  return {
    size: space.rowCount,
    order: compute.ints(members),
    bands: bands.filter(({ start, end }) => end > start),
    farthest: farDistance(space, compute),
  };
}

/** A distance that few pairs exceed. The largest would leave the colours to the outliers. */
function farDistance(space: Space, compute: Compute): number {
  return compute.scratch(() => {
    const rows = compute.ints(sampleIndices(seededRandom(0), space.rowCount, SCALE_SAMPLE));
    const distances = measureBlock(space, rows, rows, compute.floats(rows.length ** 2), compute);
    return quantileInPlace(distances, 0.97) || quantileInPlace(distances, 1) || 1;
  });
}
