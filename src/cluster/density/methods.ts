import type { ClusteringMethod } from '../method';
import { dbscan } from './dbscan';
import { denclue } from './denclue/denclue';
import { hdbscan } from './hdbscan';
import { optics } from './optics';

export const densityMethods: ClusteringMethod[] = [dbscan, hdbscan, optics, denclue];
