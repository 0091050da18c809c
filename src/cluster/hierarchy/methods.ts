import type { ClusteringMethod } from '../method';

export const hierarchyMethods: ClusteringMethod[] = [];
