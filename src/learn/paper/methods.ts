import type { ClusteringMethod } from '../../cluster/method';
import type { Distance } from '../../space/distance';

export const paperMethods: ClusteringMethod[] = [];

export const paperDistances: Distance[] = [];
