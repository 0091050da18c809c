import type { ClusteringMethod } from '../../method';

export const linkedMethods: ClusteringMethod[] = [];
