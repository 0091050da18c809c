import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Failure } from '../core/errors';
import type { Workspace } from './compute';
import type { Job } from './job';

/** What a pool thread is started with. */
export interface PoolThreadData {
  workspace: Workspace;
  port: MessagePort;
  /** Its first entry is 1 while the thread takes part in a job. */
  busy: Int32Array;
  /** Never used, so that it closes only when the thread ends. */
  lifeline: MessagePort;
}

/** What a pool thread sends back for a block. */
export type BlockReport = { index: number; result: unknown } | { index: number; failure: Failure };

const PATIENCE_MILLISECONDS = 100;

/** A pool thread, as seen by an owner who never yields and so gets no events from it. */
export class Helper {
  private readonly busy = new Int32Array(new SharedArrayBuffer(4));
  private readonly worker: Worker;
  private readonly port: MessagePort;
  private lifeline: MessagePort;

  constructor(script: string, workspace: Workspace) {
    const [{ port1, port2: port }, { port1: ownEnd, port2: lifeline }] = [
      new MessageChannel(),
      new MessageChannel(),
    ];
    const workerData: PoolThreadData = { workspace, port, busy: this.busy, lifeline };
    this.worker = new Worker(script, { workerData, transferList: [port, lifeline] });
    // A death that matters is noticed by `finishes`. Otherwise the rest of the pool does this thread's share.
    this.worker.on('error', () => {}).unref();
    [this.port, this.lifeline] = [port1, ownEnd];
  }

  announce(job: Job): void {
    this.port.postMessage(job);
  }

  /** Waits until it has left the job. False if it died there. */
  finishes(): boolean {
    while (Atomics.load(this.busy, 0) === 1) {
      if (Atomics.wait(this.busy, 0, 1, PATIENCE_MILLISECONDS) === 'timed-out' && !this.isAlive())
        return false;
    }
    return true;
  }

  *reports(): Generator<BlockReport> {
    for (let received; (received = receiveMessageOnPort(this.port));) yield received.message as BlockReport;
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }

  /** A port learns that its other end has closed when it is read, and can't be transferred from then on. */
  private isAlive(): boolean {
    const { port1, port2 } = new MessageChannel();
    receiveMessageOnPort(this.lifeline);
    try {
      port1.postMessage(this.lifeline, [this.lifeline]);
      this.lifeline = receiveMessageOnPort(port2)?.message as MessagePort;
      return true;
    } catch {
      return false;
    } finally {
      port1.close();
    }
  }
}
