import type { ClusteringMethod } from '../method';
import { gmm } from './gmm';

export const mixtureMethods: ClusteringMethod[] = [gmm];
