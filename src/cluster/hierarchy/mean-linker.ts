import type { Compute } from '../../compute/compute';
import type { Space } from '../../space/space';
import type { Clusters, Linker } from './agglomerate';

/** Ward's and centroid linkage, in linear memory. The space's points, all numbers, become the clusters' means. */
export function meanLinker(space: Space, clusters: Clusters, isWard: boolean, compute: Compute): Linker {
  const { values: means, stride } = space.points;
  const { nodes, sizes } = clusters;
  const work = compute.floats(space.rowCount);
  return {
    isSquared: true,
    growsWithSize: isWard,
    shortlist(place, { partners, costs }) {
      compute.kernels.shortlistFromMeans(
        space.ruler,
        means,
        sizes,
        isWard,
        work,
        nodes,
        clusters.count,
        place,
        partners,
        costs,
        costs.length,
      );
    },
    merge(kept, freed) {
      const share = sizes[freed] / (sizes[kept] + sizes[freed]);
      for (let slot = 0; slot < stride; slot++) {
        means[kept * stride + slot] += share * (means[freed * stride + slot] - means[kept * stride + slot]);
      }
      means.copyWithin(freed * stride, (clusters.count - 1) * stride, clusters.count * stride);
    },
  };
}
