import type { ClusteringMethod } from '../method';
import { clique } from './clique/clique';
import { sting } from './sting';
import { waveCluster } from './wavecluster';

export const gridMethods: ClusteringMethod[] = [sting, waveCluster, clique];
