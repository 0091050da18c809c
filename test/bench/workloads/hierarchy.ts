import type { Workload } from '../workload';

export const hierarchy: Workload[] = [];
