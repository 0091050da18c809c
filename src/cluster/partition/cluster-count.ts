import type { Compute } from '../../compute/compute';
import type { Notice } from '../../core/notice';
import type { Space } from '../../space/space';
import { chooseClusterCount } from '../choose-k';
import { possibleClusterCount } from '../method';

/** What estimates of work assume while the count is still to be chosen. */
export const USUAL_CLUSTER_COUNT = 10;

/** The count that was asked for, as far as the rows allow. Choosing one takes the first half of the progress. */
export function settleClusterCount(
  space: Space,
  asked: number | undefined,
  seed: number,
  compute: Compute,
  partition: (sample: Space, k: number) => Int32Array,
): { k: number; notices: Notice[] } {
  const wanted = asked ?? compute.phase(0, 0.5, () => chooseClusterCount(space, seed, compute, partition));
  return possibleClusterCount(space, wanted, compute);
}
