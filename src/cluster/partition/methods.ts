import type { ClusteringMethod } from '../method';
import { clara } from './clara';
import { clarans } from './clarans';
import { kmeans } from './kmeans';
import { kprototypes } from './kprototypes';
import { pam } from './pam';

export const partitionMethods: ClusteringMethod[] = [kmeans, kprototypes, pam, clara, clarans];
