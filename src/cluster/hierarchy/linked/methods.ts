import type { ClusteringMethod } from '../../method';
import { rock } from './rock';

export const linkedMethods: ClusteringMethod[] = [rock];
