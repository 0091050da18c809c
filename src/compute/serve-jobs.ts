import { failureFrom } from '../core/errors';
import { Compute } from './compute';
import type { BlockReport, PoolThreadData } from './helper';
import { type Job, workOn } from './job';
import { taskNamed } from './task';

/** A pool thread's life: join each job that is announced, and report on every block. */
export function serveJobs({ workspace, port, busy }: PoolThreadData): void {
  const compute = new Compute(workspace);
  const report = (message: BlockReport): void => port.postMessage(message);

  port.on('message', (job: Job) => {
    // Before the first claim: an owner who has closed the job and sees 0 knows that no block is under way.
    Atomics.store(busy, 0, 1);
    workOn(job, (block) => {
      try {
        report({ index: block.index, result: compute.runBlock(taskNamed(job.taskName), job.input, block) });
      } catch (error) {
        report({ index: block.index, failure: failureFrom(error) });
      }
    });
    Atomics.store(busy, 0, 0);
    Atomics.notify(busy, 0);
  });
}
