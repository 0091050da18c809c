import type { Distance } from '../../space/distance';
import { relation } from '../../space/distances/relation';
import type { ClusteringMethod } from '../method';
import { crhd } from './crhd';

export const relationMethods: ClusteringMethod[] = [crhd];

export const relationDistances: Distance[] = [relation];
