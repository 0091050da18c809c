import type { ClusteringMethod } from '../../cluster/method';
import type { Distance } from '../../space/distance';
import { copKMeans, hdkToCenter, hdkToPoints } from './clustering';
import { hybrid } from './hybrid';
import { pgdmDiagonal, pgdmFull } from './pgdm';

export const paperMethods: ClusteringMethod[] = [hdkToCenter, hdkToPoints, copKMeans];

export const paperDistances: Distance[] = [hybrid, pgdmDiagonal, pgdmFull];
