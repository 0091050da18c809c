import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { errorFrom, type Failure } from '../core/errors';
import type { Workspace } from './compute';
import { createJob, type Loop, settle, workOn } from './job';
import type { Block } from './task';

/** What a pool thread is started with. */
export interface PoolThreadData {
  workspace: Workspace;
  port: MessagePort;
}

/** What a pool thread sends back for a block. */
export type BlockReport = { index: number; result: unknown } | { index: number; failure: Failure };

/** The threads that help their owner through parallel loops. The owner works too, and never yields. */
export class Pool {
  private readonly helpers: { worker: Worker; port: MessagePort }[];

  constructor(script: string, helperCount: number, workspace: Workspace) {
    this.helpers = Array.from({ length: helperCount }, () => {
      const { port1, port2 } = new MessageChannel();
      const workerData: PoolThreadData = { workspace, port: port2 };
      const worker = new Worker(script, { workerData, transferList: [port2] });
      worker.unref();
      return { worker, port: port1 };
    });
  }

  /** Runs the blocks that `results` still lacks, and adds theirs in block order. */
  run<Result>(loop: Loop, results: Result[], runBlock: (block: Block) => Result): Result[] {
    const job = createJob(loop, results.length);
    let reports: BlockReport[];
    for (const { port } of this.helpers) port.postMessage(job);
    try {
      workOn(job, (block) => (results[block.index] = runBlock(block)));
    } finally {
      settle(job);
      reports = this.helpers.flatMap(({ port }) => [...waitingReports(port)]);
    }
    for (const report of reports) {
      if ('failure' in report) throw errorFrom(report.failure);
      results[report.index] = report.result as Result;
    }
    return results;
  }

  async close(): Promise<void> {
    await Promise.all(this.helpers.map(({ worker }) => worker.terminate()));
  }
}

function* waitingReports(port: MessagePort): Generator<BlockReport> {
  for (let received; (received = receiveMessageOnPort(port));) yield received.message as BlockReport;
}
