import type { Workload } from '../workload';

export const density: Workload[] = [];
