import type { OutlierMethod } from '../method';

export const statisticalMethods: OutlierMethod[] = [];
