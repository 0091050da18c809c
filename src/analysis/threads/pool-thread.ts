import { workerData } from 'node:worker_threads';
import type { PoolThreadData } from '../../compute/pool';
import { serveJobs } from '../../compute/serve-jobs';
// Loading the session defines every task that it can run.
import '../session';

serveJobs(workerData as PoolThreadData);
