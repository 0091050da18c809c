import { batch, computed, signal } from '@preact/signals';
import type { Outcome } from '../../src/analysis/protocol';
import type { Failure } from '../../src/core/errors';

/** While `pending`, the value is the previous one. */
export interface Answer<Value> {
  value?: Value;
  failure?: Failure;
  pending: boolean;
}

interface QueryOptions<Value> {
  /** What the answer depends on. It is asked for again when this changes. */
  key: () => unknown;
  ask: () => Promise<Outcome<Value>>;
  /** Asked first; its failure is this query's too. */
  needs?: Query<unknown>;
  /** Asked just before, only so that it is shown sooner. The engine answers in order, so it needn't be waited for. */
  after?: Query<unknown>;
  /** While this is true, `after` is waited for, so that other requests can come between the two. */
  leavesGap?: () => boolean;
  /** While this is false, the queries that come after it don't ask for it. */
  isShown?: () => boolean;
}

/** The user pressed Cancel. Nothing is asked until they resume or change the set-up. */
export const paused = signal(false);
export const unansweredCount = signal(0);
const attempt = signal(0);

export function askAgain(): void {
  batch(() => {
    attempt.value++;
    paused.value = false;
  });
}

/** Such a failure may have ended the engine, and then every request that was waiting gets it too. */
function isFatal(failure?: Failure): boolean {
  return failure?.kind === 'memory' || failure?.kind === 'fault';
}

/** One of the engine's results, kept up to date for as long as something pulls it. */
export class Query<Value> {
  private readonly key = computed(() => JSON.stringify([attempt.value, this.options.key()]));
  private readonly asked = signal<{ key: string } | undefined>(undefined);
  private readonly last = signal<{ key?: string; value?: Value; failure?: Failure }>({});
  /** How the request that is under way will end. */
  private ending?: Promise<Failure | undefined>;

  readonly answer = computed((): Answer<Value> => {
    const inherited = this.options.needs?.answer.value.failure;
    if (inherited) return { failure: inherited, pending: false };
    const { key, value, failure } = this.last.value;
    const pending = key !== this.key.value || this.asked.value !== undefined;
    return { value, failure: pending ? undefined : failure, pending };
  });

  constructor(private readonly options: QueryOptions<Value>) {}

  /** Call it in an effect: it asks whenever the answer is out of date and its turn has come. */
  pull(): void {
    const [needs, after] = [this.options.needs, this.options.after].map((query) =>
      query?.options.isShown?.() === false ? undefined : query,
    );
    needs?.pull();
    after?.pull();
    const isEarly = this.options.leavesGap?.() ? after?.answer.value.pending : after?.isUnasked;
    const isWaiting = paused.value || needs?.answer.value.pending || isEarly;
    if (!isWaiting && this.isUnasked) this.ending = this.ask(after?.ending);
  }

  private get isUnasked(): boolean {
    return this.answer.value.pending && this.asked.value?.key !== this.key.value;
  }

  private async ask(earlier: typeof this.ending): Promise<Failure | undefined> {
    const asked = { key: this.key.value };
    this.asked.value = asked;
    unansweredCount.value = unansweredCount.peek() + 1;
    const outcome = await this.options.ask();
    const { failure } = outcome;
    const wasDropped = failure?.kind === 'cancelled' || (isFatal(failure) && isFatal(await earlier));
    batch(() => {
      unansweredCount.value--;
      if (this.asked.value !== asked) return;
      this.asked.value = this.ending = undefined;
      if (!wasDropped) this.last.value = { ...asked, ...outcome };
    });
    return failure;
  }
}
