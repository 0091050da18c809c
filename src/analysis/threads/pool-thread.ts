import '../../core/language';
import { workerData } from 'node:worker_threads';
import type { PoolThreadData } from '../../compute/helper';
import { serveJobs } from '../../compute/serve-jobs';
// Loading these defines every task that they can run.
import '../export/requests';
import '../lines/requests';
import '../map/requests';
import '../matrix/requests';
import '../session';

serveJobs(workerData as PoolThreadData);
