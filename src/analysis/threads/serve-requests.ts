import { parentPort } from 'node:worker_threads';
import { failureFrom } from '../../core/errors';
import type { ThreadMessage } from './messages';

export function tellOwner(message: ThreadMessage): void {
  parentPort?.postMessage(message);
}

// From the moment of loading, because a thread can fail while it reads its file or reserves its memory.
if (parentPort) process.on('uncaughtException', (error) => tellOwner({ death: failureFrom(error) }));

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
