import type { ClusteringMethod } from '../method';
import { agnes } from './agnes';
import { birch } from './birch';
import { cure } from './cure';
import { diana } from './diana';

export const hierarchyMethods: ClusteringMethod[] = [agnes, diana, birch, cure];
