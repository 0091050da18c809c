import type { ClusteringMethod } from '../method';
import { kmeans } from './kmeans';

export const partitionMethods: ClusteringMethod[] = [kmeans];
