import type { ClusteringMethod } from '../method';

export const gridMethods: ClusteringMethod[] = [];
