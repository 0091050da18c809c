import type { ClusteringMethod } from '../../method';
import { chameleon } from './chameleon';
import { rock } from './rock';

export const linkedMethods: ClusteringMethod[] = [rock, chameleon];
