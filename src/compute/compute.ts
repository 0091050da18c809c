import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { Cancelled } from '../core/errors';
import { createMemory, Heap, type Span } from './heap';
import { blockAt, blockCount } from './job';
import { bindKernels, type Floats, type Ints, type Kernels } from './kernels';
import { Pool } from './pool';
import { watchRoom } from './room';
import type { Block, Task } from './task';

/** What the threads working on one table share. Plain data, so it can be sent to any of them. */
export interface Workspace {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  /** Work stops at its next checkpoint while the first entry is not 0. */
  cancelFlag: Int32Array;
}

export interface ComputeOptions {
  /** The folder with kernels.wasm and pool-thread.js. */
  assets: string;
  /** Counts the calling thread. All cores by default. */
  threads?: number;
  onProgress?: (share: number) => void;
}

/** A result together with the shared memory that it occupies. */
export interface Held<Value> {
  value: Value;
  release: () => void;
}

interface ArrayType<Values> {
  new (buffer: SharedArrayBuffer, byteOffset: number, length: number): Values;
  BYTES_PER_ELEMENT: number;
}

/** Starting threads pays only once this much of the work could have been shared. */
const SOLO_MILLISECONDS = 25;
/** Loops over a small table are slow only until they are compiled, which a new thread would have to do again. */
const SMALL_TABLE_MILLISECONDS = 300;

export function createWorkspace(assets: string): Workspace {
  return {
    module: new WebAssembly.Module(readFileSync(resolve(assets, 'kernels.wasm'))),
    memory: createMemory(),
    cancelFlag: new Int32Array(new SharedArrayBuffer(4)),
  };
}

/**
 * A thread's means of computing: kernels, shared memory, parallel loops, progress and cancelling.
 * Without options it has no pool, and runs its loops alone.
 */
export class Compute {
  readonly kernels: Kernels;
  private readonly heap: Heap;
  private scope: Span[] = [];
  private pool?: Pool;
  private soloMilliseconds = 0;
  private patience = SOLO_MILLISECONDS;
  private insideLoop = false;
  private progressRange = { from: 0, to: 1 };

  constructor(
    readonly workspace: Workspace,
    private readonly options?: ComputeOptions,
  ) {
    this.kernels = bindKernels(workspace.module, workspace.memory);
    this.heap = new Heap(workspace.memory, this.kernels.zeroBytes);
  }

  /** A zeroed array in shared memory. It lives until the enclosing `scratch` or `hold` lets it go. */
  allocate<Values>(type: ArrayType<Values>, length: number): Values {
    const span = this.heap.take(length * type.BYTES_PER_ELEMENT);
    this.scope.push(span);
    return new type(this.workspace.memory.buffer as unknown as SharedArrayBuffer, span.start, length);
  }

  /** Zeros, or a copy of the values, in shared memory. */
  floats(source: number | ArrayLike<number>): Floats {
    return this.filled<Floats>(Float64Array, source);
  }

  ints(source: number | ArrayLike<number>): Ints {
    return this.filled<Ints>(Int32Array, source);
  }

  /** Frees what `work` allocated when it ends, so its result must be copied out of shared memory. */
  scratch<Result>(work: () => Result): Result {
    const held = this.hold(work);
    held.release();
    return held.value;
  }

  /** Keeps what `work` allocated until the caller releases it. */
  hold<Value>(work: () => Value): Held<Value> {
    const outer = this.scope;
    const spans: Span[] = (this.scope = []);
    const release = (): void => spans.splice(0).forEach((span) => this.heap.give(span));
    try {
      return { value: work(), release };
    } catch (error) {
      release();
      throw error;
    } finally {
      this.scope = outer;
    }
  }

  /**
   * Runs a task over `count` items in blocks, on every core, and gives the blocks' results in order. The
   * answer is the same on any number of threads as long as `blockSize` depends on the data alone.
   * A loop inside a task stays on that task's thread.
   */
  parallel<Input, Result>(
    task: Task<Input, Result>,
    input: Input,
    count: number,
    blockSize: number,
  ): Result[] {
    const loop = { taskName: task.name, input, count, blockSize };
    const blocks = blockCount(loop);
    const runBlock = (block: Block): Result => {
      this.progress(block.index / blocks);
      return this.runBlock(task, input, block);
    };
    if (this.insideLoop || blocks < 2) {
      return Array.from({ length: blocks }, (_, index) => runBlock(blockAt(loop, index)));
    }

    const results: Result[] = [];
    while (!this.pool && results.length < blocks) {
      const started = performance.now();
      results.push(runBlock(blockAt(loop, results.length)));
      const elapsed = performance.now() - started;
      this.soloMilliseconds += elapsed;
      if (this.soloMilliseconds + (elapsed * (blocks - results.length)) / 8 > this.patience) this.startPool();
    }
    if (!this.pool || results.length === blocks) return results;
    return this.pool.run(loop, results, runBlock);
  }

  /** Starts the threads now, for a caller who knows that heavy work is coming. */
  startPool(): void {
    const helperCount = (this.options?.threads ?? availableParallelism()) - 1;
    if (this.pool || !this.options || helperCount < 1) return;
    this.pool = new Pool(resolve(this.options.assets, 'pool-thread.js'), helperCount, this.workspace);
  }

  /** The opposite, for a caller who knows that the table is small. */
  putOffPool(): void {
    this.patience = SMALL_TABLE_MILLISECONDS;
  }

  runBlock<Input, Result>(task: Task<Input, Result>, input: Input, block: Block): Result {
    this.checkpoint();
    const wasInside = this.insideLoop;
    this.insideLoop = true;
    try {
      return this.scratch(() => task.run(input, block, this));
    } finally {
      this.insideLoop = wasInside;
    }
  }

  /** Throws if the answer is no longer wanted, or memory is running out. Long loops call it every few milliseconds. */
  checkpoint(): void {
    if (Atomics.load(this.workspace.cancelFlag, 0) !== 0) throw new Cancelled();
    watchRoom();
  }

  /** Reports the share of the current phase that is done, and is a checkpoint too. */
  progress(share: number): void {
    this.checkpoint();
    const { from, to } = this.progressRange;
    if (!this.insideLoop) this.options?.onProgress?.(from + share * (to - from));
  }

  /** Runs work that makes up the part from `from` to `to` of the current phase. */
  phase<Result>(from: number, to: number, work: () => Result): Result {
    const outer = this.progressRange;
    const width = outer.to - outer.from;
    this.progressRange = { from: outer.from + from * width, to: outer.from + to * width };
    try {
      return work();
    } finally {
      this.progressRange = outer;
    }
  }

  async close(): Promise<void> {
    await this.pool?.close();
  }

  private filled<Values extends Floats | Ints>(
    type: ArrayType<Values>,
    source: number | ArrayLike<number>,
  ): Values {
    if (typeof source === 'number') return this.allocate(type, source);
    const values = this.allocate(type, source.length);
    values.set(source);
    return values;
  }
}
