import type { Compute } from '../../../compute/compute';
import { indicesWhere } from '../../../core/arrays';
import { allocatePoints, type Points } from '../../../space/points';
import { euclideanSpace } from '../../../space/space';
import { cutTree } from '../../hierarchy/cut';
import { dendrogramFromEdges } from '../../hierarchy/dendrogram';
import { linkByMeans } from '../../hierarchy/link-means';
import { meanScales } from '../../partition/centers';
import { sumByUnit } from './units';

/** Ward's tree over the units that have rows, each standing for its rows' mean. `labelsAt` cuts it, for rows on `units`. */
export function linkUnits(
  points: Points,
  rowUnits: Int32Array,
  count: number,
  compute: Compute,
): { occupied: number; labelsAt: (units: Int32Array, k: number) => Int32Array } {
  const { sizes, sums } = sumByUnit(points, rowUnits, count);
  const occupied = indicesWhere(count, (unit) => sizes[unit] > 0);
  const tree = compute.scratch(() => {
    const scales = meanScales(points);
    const means = allocatePoints(occupied.length, scales.map(String), [], compute);
    occupied.forEach((unit, place) =>
      means.values.set(
        scales.map((scale, i) => (scale * sums.values[unit * sums.width + i]) / sizes[unit]),
        place * means.stride,
      ),
    );
    const weights = compute.floats(occupied.map((unit) => sizes[unit]));
    return dendrogramFromEdges(linkByMeans(euclideanSpace(means, compute), weights, true, compute));
  });
  const labelsAt = (units: Int32Array, k: number): Int32Array => {
    const byUnit = new Int32Array(count);
    cutTree(tree, Math.min(k, occupied.length)).forEach((label, place) => (byUnit[occupied[place]] = label));
    return units.map((unit) => byUnit[unit]);
  };
  return { occupied: occupied.length, labelsAt };
}
