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
  /** Asked first, only so that it is shown sooner. */
  after?: Query<unknown>;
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

/** One of the engine's results, kept up to date for as long as something pulls it. */
export class Query<Value> {
  private readonly key = computed(() => JSON.stringify([attempt.value, this.options.key()]));
  private readonly asked = signal<{ key: string } | undefined>(undefined);
  private readonly last = signal<{ key?: string; value?: Value; failure?: Failure }>({});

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
    const earlier = [this.options.needs, this.options.after]
      .filter((query) => query !== undefined)
      .filter((query) => query.options.isShown?.() ?? true);
    for (const query of earlier) query.pull();
    const isWaiting = paused.value || earlier.some((query) => query.answer.value.pending);
    if (!isWaiting && this.answer.value.pending && this.asked.value?.key !== this.key.value) void this.ask();
  }

  private async ask(): Promise<void> {
    const asked = { key: this.key.value };
    this.asked.value = asked;
    unansweredCount.value = unansweredCount.peek() + 1;
    const outcome = await this.options.ask();
    batch(() => {
      unansweredCount.value--;
      if (this.asked.value !== asked) return;
      this.asked.value = undefined;
      if (outcome.failure?.kind !== 'cancelled') this.last.value = { ...asked, ...outcome };
    });
  }
}
