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
  /** The thread died or never started. Its requests wait for `close`. */
  onDeath: (failure: Failure) => void;
}

const CANCELLED: Failure = { kind: 'cancelled' };

/** The user is waiting at the keyboard for these, and they are quick. */
const isUrgent = ({ request }: Call): boolean => request.kind === 'question' || request.kind === 'newPairs';

/** A page of rows is asked for before the last has come only when their order has changed. */
function interrupts(call: Call, running: Call): boolean {
  if (call.request.kind === 'rowPage') return running.request.kind === 'rowPage';
  return isUrgent(call) && !isUrgent(running);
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
    const stopped = (cause: string): void =>
      die({
        kind: 'fault',
        message: t('The analysis stopped unexpectedly ({0}). Your set-up is kept.', cause),
      });

    this.worker = start(this.cancelFlag).then(
      (worker) =>
        worker
          .on('message', (message: ThreadMessage) =>
            'outcome' in message ? this.finish(message.outcome) : onProgress?.(message.progress),
          )
          .on('error', (error) => stopped(error.message))
          .on('exit', (code) => stopped(t('exit code {0}', code))),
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
