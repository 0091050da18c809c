import type { Block } from './task';

export interface Loop {
  taskName: string;
  input: unknown;
  count: number;
  blockSize: number;
}

/** A loop under way. Threads take its blocks in turn through the shared counter. */
export interface Job extends Loop {
  claimed: Int32Array;
}

export function createJob(loop: Loop, blocksDone: number): Job {
  return { ...loop, claimed: new Int32Array(new SharedArrayBuffer(4)).fill(blocksDone) };
}

export function blockCount({ count, blockSize }: Loop): number {
  return Math.ceil(count / blockSize);
}

export function blockAt({ count, blockSize }: Loop, index: number): Block {
  return { index, start: index * blockSize, end: Math.min(count, (index + 1) * blockSize) };
}

/** Runs blocks until none is left. */
export function workOn(job: Job, runBlock: (block: Block) => void): void {
  for (let index; (index = Atomics.add(job.claimed, 0, 1)) < blockCount(job);) runBlock(blockAt(job, index));
}

/** Lets no further block start. */
export function closeJob(job: Job): void {
  Atomics.store(job.claimed, 0, blockCount(job));
}
