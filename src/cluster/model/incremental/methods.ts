import type { ClusteringMethod } from '../../method';

export const incrementalMethods: ClusteringMethod[] = [];
