import type { OutlierMethod } from '../method';
import { ecod } from './ecod';
import { hbos } from './hbos';
import { isolationForest } from './iforest';
import { robustMahalanobis } from './mahalanobis';

export const statisticalMethods: OutlierMethod[] = [isolationForest, ecod, hbos, robustMahalanobis];
