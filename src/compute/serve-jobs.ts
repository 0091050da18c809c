import { failureFrom } from '../core/errors';
import { Compute } from './compute';
import { type Job, workOn } from './job';
import type { BlockReport, PoolThreadData } from './pool';
import { taskNamed } from './task';

/** A pool thread's life: join each job that is announced, and report on every block. */
export function serveJobs({ workspace, port }: PoolThreadData): void {
  const compute = new Compute(workspace);
  const report = (message: BlockReport): void => port.postMessage(message);

  port.on('message', (job: Job) =>
    workOn(job, (block) => {
      try {
        report({ index: block.index, result: compute.runBlock(taskNamed(job.taskName), job.input, block) });
      } catch (error) {
        report({ index: block.index, failure: failureFrom(error) });
      }
    }),
  );
}
