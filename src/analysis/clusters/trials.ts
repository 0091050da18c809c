// Running methods again, on some of the rows, outside the stage cache.
import { type ClusteringMethod, runClustering } from '../../cluster/method';
import type { Compute, Held } from '../../compute/compute';
import type { Task } from '../../compute/task';
import { InputError } from '../../core/errors';
import { type ParameterValues, settingsFor } from '../../core/parameters';
import { type FittedClusters, numberClusters } from './clusters';
import type { Subject } from './subject';

/** The method's result, or its reason for refusing. */
export type Trial = (method: ClusteringMethod, parameters: ParameterValues) => FittedClusters | InputError;

/** Lends `work` a way to run methods on the subject. What they cache, such as a tree, lasts until it returns. */
export function withTrials<Result>(
  subject: Subject,
  compute: Compute,
  work: (trial: Trial) => Result,
): Result {
  const kept = new Map<string, Held<unknown>>();
  const cached = <Value>(key: unknown[], make: () => Value): Value => {
    const text = JSON.stringify(key);
    const held = kept.get(text) ?? compute.hold(make);
    kept.set(text, held);
    return held.value as Value;
  };
  try {
    return work((method, parameters) =>
      orRefusal(() => {
        const settings = settingsFor(method, parameters);
        const clustering = compute.scratch(() =>
          runClustering(method, { ...subject, cached }, settings, compute),
        );
        return numberClusters(method, settings, clustering);
      }),
    );
  } finally {
    kept.forEach(({ release }) => release());
  }
}

export function orRefusal<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Maps over items, each with an equal part of the progress bar and its own scratch memory. */
export function stepThrough<Item, Result>(
  items: Item[],
  compute: Compute,
  work: (item: Item, index: number) => Result,
): Result[] {
  return items.map((item, i) =>
    compute.phase(i / items.length, (i + 1) / items.length, () => {
      compute.progress(0);
      return compute.scratch(() => work(item, i));
    }),
  );
}

/** Runs a task once for each of `count` trials. Whole trials keep threads busier than the short loops inside them. */
export function spreadTrials<Input, Result>(
  task: Task<Input, Result>,
  input: Input,
  count: number,
  compute: Compute,
): Result[] {
  compute.startPool();
  return compute.parallel(task, input, count, 1);
}
