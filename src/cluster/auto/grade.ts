import type { Compute } from '../../compute/compute';
import { agreement } from '../../evaluate/agreement';
import { meanSilhouette } from '../../evaluate/silhouette';
import { euclideanSpace } from '../../space/space';
import type { ClusteringInput, Structure } from '../method';
import { isSeparated, OBVIOUS, surveyGroups } from './survey';

const SAME_GROUPS = 0.8;

/** How clear any method's clusters are, by the evidence that Auto goes on. */
export function gradeClusters(input: ClusteringInput, labels: Int32Array, compute: Compute): Structure {
  const first = labels.find((label) => label >= 0);
  if (labels.every((label) => label < 0 || label === first)) return 'none';
  const { sample, sampled, valleys, frame, structure } = surveyGroups(input, compute);
  return compute.scratch(() => {
    const own = sampled.map((row) => labels[row]);
    const silhouette = meanSilhouette(euclideanSpace(sample.smooth, compute), own, compute);
    const separated = isSeparated(sample.smooth, own, silhouette, compute);
    if (structure === 'none')
      return separated && silhouette >= OBVIOUS && !frame.isPatternless ? 'clear' : 'none';
    return separated || (valleys.labels.includes(1) && agreement(own, valleys.labels).ari >= SAME_GROUPS)
      ? 'clear'
      : 'weak';
  });
}
