import type { ClusteringMethod } from '../method';
import { gmm } from './gmm';
import { latentClass } from './latent-class';

export const mixtureMethods: ClusteringMethod[] = [gmm, latentClass];
