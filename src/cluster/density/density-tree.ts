import type { Compute } from '../../compute/compute';
import { coreDistances } from '../../space/neighbors/core-distances';
import { spanPoints } from '../../space/neighbors/spanning-tree';
import { type Dendrogram, dendrogramFromEdges } from '../hierarchy/dendrogram';
import type { ClusteringInput } from '../method';
import { distinctTreeOf } from './neighborhoods';

/** DBSCAN at every radius at once: a row is a core from its core distance on, and cores join at the merges. */
export interface DensityTree extends Dendrogram {
  cores: Float64Array;
}

/** There must be `minPoints` rows. */
export function densityTreeOf(input: ClusteringInput, minPoints: number, compute: Compute): DensityTree {
  const distinct = compute.phase(0, 0.05, () => distinctTreeOf(input, compute));
  return input.cached(['density-tree', minPoints], () =>
    compute.scratch(() => {
      const cores = compute.phase(0.05, 0.4, () => coreDistances(distinct, minPoints, compute));
      const edges = compute.phase(0.4, 1, () => spanPoints(distinct, cores, compute));
      compute.checkpoint();
      const { pointOf } = distinct;
      return {
        ...dendrogramFromEdges(edges),
        cores: new Float64Array(pointOf.length).map((_, row) => cores[pointOf[row]]),
      };
    }),
  );
}
