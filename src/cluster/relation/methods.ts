import type { Distance } from '../../space/distance';
import type { ClusteringMethod } from '../method';

export const relationMethods: ClusteringMethod[] = [];

export const relationDistances: Distance[] = [];
