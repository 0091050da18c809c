import type { ClusteringMethod } from '../method';
import { kmeans } from './kmeans';
import { pam } from './pam';

export const partitionMethods: ClusteringMethod[] = [kmeans, pam];
