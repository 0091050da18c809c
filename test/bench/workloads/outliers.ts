import type { Workload } from '../workload';

export const outliers: Workload[] = [];
