import type { Worker } from 'node:worker_threads';
import { t } from '@vscode/l10n';
import { type Failure, failureFrom } from '../../core/errors';
import type { Outcome, Progress, Request } from '../protocol';
import type { ThreadMessage } from './messages';

interface Call {
  request: Request;
  answer: (outcome: Outcome) => void;
}

interface Listeners {
  onProgress?: (progress: Progress) => void;
  /** The thread died, never started, or ran out of memory, which only ending it gives back. Its requests wait for `close`. */
  onDeath: (failure: Failure) => void;
}

const CANCELLED: Failure = { kind: 'cancelled' };

/** The user is waiting at the keyboard for these, or can't keep a name without them, and they are quick. */
const URGENT: Request['kind'][] = ['question', 'newPairs', 'anchors'];
const isUrgent = ({ request }: Call): boolean => URGENT.includes(request.kind);

/** A page of rows is asked for before the last has come only when their order has changed. */
function interrupts(call: Call, running: Call): boolean {
  if (call.request.kind === 'rowPage') return running.request.kind === 'rowPage';
  // Other work is asked for again, but an export would be lost.
  return isUrgent(call) && !isUrgent(running) && running.request.kind !== 'export';
}

/** A fault's own message says nothing to a user. */
function explained(failure: Failure): Failure {
  if (failure.kind !== 'fault') return failure;
  const message = t('The analysis stopped unexpectedly ({0}). Your set-up is kept.', failure.message);
  return { kind: 'fault', message };
}

/** Hands a thread one request at a time. They wait here, where a newer one can still replace them. */
export class RequestQueue {
  private readonly cancelFlag = new Int32Array(new SharedArrayBuffer(4));
  private readonly worker: Promise<Worker | void>;
  private waiting: Call[] = [];
  private running?: Call;
  private closedBy?: Failure;

  constructor(start: (cancelFlag: Int32Array) => Promise<Worker>, { onProgress, onDeath }: Listeners) {
    const die = (failure: Failure): void => void (this.closedBy ?? onDeath(failure));
    const receive = (message: ThreadMessage): void => {
      if ('progress' in message) onProgress?.(message.progress);
      else if ('death' in message) die(explained(message.death));
      else if (message.outcome.failure?.kind === 'memory') die(message.outcome.failure);
      else this.finish(message.outcome);
    };

    this.worker = start(this.cancelFlag).then(
      (worker) =>
        worker
          .on('message', receive)
          .on('error', (error) => die(explained(failureFrom(error))))
          .on('exit', (code) => die(explained({ kind: 'fault', message: t('exit code {0}', code) }))),
      (error) => die(failureFrom(error)),
    );
  }

  /** Replaces a waiting request of the same kind. An urgent one goes first, and cancels the work in its way. */
  ask(request: Request): Promise<Outcome> {
    if (this.closedBy) return Promise.resolve({ failure: this.closedBy });
    this.dropWaiting(CANCELLED, request.kind);
    return new Promise((answer) => {
      const call = { request, answer };
      this.waiting.splice(isUrgent(call) ? 0 : this.waiting.length, 0, call);
      if (this.running && interrupts(call, this.running)) Atomics.store(this.cancelFlag, 0, 1);
      this.runNext();
    });
  }

  cancel(): void {
    this.dropWaiting(CANCELLED);
    Atomics.store(this.cancelFlag, 0, 1);
  }

  /** Ends the thread, and answers what it hasn't. */
  async close(failure: Failure): Promise<void> {
    this.closedBy = failure;
    this.dropWaiting(failure);
    this.finish({ failure });
    await (await this.worker)?.terminate();
  }

  private finish(outcome: Outcome): void {
    this.running?.answer(outcome);
    this.running = undefined;
    this.runNext();
  }

  private runNext(): void {
    if (this.running || this.waiting.length === 0) return;
    const [call] = this.waiting.splice(0, 1);
    this.running = call;
    Atomics.store(this.cancelFlag, 0, 0);
    void this.worker.then((worker) => worker?.postMessage(call.request));
  }

  private dropWaiting(failure: Failure, kind?: Request['kind']): void {
    const dropped = this.waiting.filter(({ request }) => !kind || request.kind === kind);
    this.waiting = this.waiting.filter((call) => !dropped.includes(call));
    for (const { answer } of dropped) answer({ failure });
  }
}
