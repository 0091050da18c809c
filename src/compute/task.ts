import type { Compute } from './compute';

/** One of the pieces that a loop is cut into: the items from `start` up to, but without, `end`. */
export interface Block {
  index: number;
  start: number;
  end: number;
}

/**
 * The body of a parallel loop. Its input and result are copied between threads, except for arrays in shared
 * memory. What it allocates is freed when the block ends.
 */
export interface Task<Input, Result> {
  name: string;
  run(input: Input, block: Block, compute: Compute): Result;
}

/** Functions can't be sent to a thread, so each thread loads the same modules and finds tasks by name. */
const tasks = new Map<string, Task<unknown, unknown>>();

export function defineTask<Input, Result = void>(
  name: string,
  run: Task<Input, Result>['run'],
): Task<Input, Result> {
  if (tasks.has(name)) throw new Error(`Two tasks are named ${name}.`);
  const task = { name, run };
  tasks.set(name, task);
  return task;
}

export function taskNamed(name: string): Task<unknown, unknown> {
  const task = tasks.get(name);
  if (!task) throw new Error(`This thread did not load the task ${name}.`);
  return task;
}
