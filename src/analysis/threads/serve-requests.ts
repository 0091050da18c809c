import { parentPort } from 'node:worker_threads';
import { failureFrom } from '../../core/errors';
import type { ThreadMessage } from './messages';

export function tellOwner(message: ThreadMessage): void {
  parentPort?.postMessage(message);
}

/** Answers each of the owner's requests with the handler of that name, also when the handler throws. */
export function serveRequests<Kind extends string>(handlers: Record<Kind, (params: never) => unknown>): void {
  parentPort?.on('message', ({ kind, params }: { kind: Kind; params: never }) => {
    try {
      tellOwner({ outcome: { value: handlers[kind](params) } });
    } catch (error) {
      tellOwner({ outcome: { failure: failureFrom(error) } });
    }
  });
}
