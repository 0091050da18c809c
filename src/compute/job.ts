import type { Block } from './task';

export interface Loop {
  taskName: string;
  input: unknown;
  count: number;
  blockSize: number;
}

/** A loop under way. Threads take its blocks in turn through the shared counters. */
export interface Job extends Loop {
  counters: Int32Array;
}

const CLAIMED = 0;
const FINISHED = 1;

export function createJob(loop: Loop, blocksDone: number): Job {
  return { ...loop, counters: new Int32Array(new SharedArrayBuffer(8)).fill(blocksDone) };
}

export function blockCount({ count, blockSize }: Loop): number {
  return Math.ceil(count / blockSize);
}

export function blockAt({ count, blockSize }: Loop, index: number): Block {
  return { index, start: index * blockSize, end: Math.min(count, (index + 1) * blockSize) };
}

/** Runs blocks until none is left. A block counts as finished even if it throws, or its owner would wait. */
export function workOn(job: Job, runBlock: (block: Block) => void): void {
  for (let index; (index = Atomics.add(job.counters, CLAIMED, 1)) < blockCount(job);) {
    try {
      runBlock(blockAt(job, index));
    } finally {
      Atomics.add(job.counters, FINISHED, 1);
      Atomics.notify(job.counters, FINISHED);
    }
  }
}

/** Lets no further block start, and waits for those under way: they still use the job's memory. */
export function settle(job: Job): void {
  const started = Math.min(Atomics.exchange(job.counters, CLAIMED, blockCount(job)), blockCount(job));
  for (let finished; (finished = Atomics.load(job.counters, FINISHED)) < started;) {
    Atomics.wait(job.counters, FINISHED, finished);
  }
}
