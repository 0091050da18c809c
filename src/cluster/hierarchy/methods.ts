import type { ClusteringMethod } from '../method';
import { agnes } from './agnes';

export const hierarchyMethods: ClusteringMethod[] = [agnes];
