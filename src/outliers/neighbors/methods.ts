import { lof } from './lof';
import type { OutlierMethod } from '../method';

export const neighborMethods: OutlierMethod[] = [lof];
