import type { ClusteringMethod } from '../method';

export const densityMethods: ClusteringMethod[] = [];
