import type { OutlierMethod } from '../method';
import { knn } from './knn';
import { leawcd } from './leawcd';
import { lof } from './lof';
import { spod } from './spod';

export const neighborMethods: OutlierMethod[] = [leawcd, spod, lof, knn];
