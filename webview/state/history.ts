// Undo and redo. Whatever changes in one batch is one step.
import { batch, computed, type Signal, signal } from '@preact/signals';

type Snapshot = Map<Signal<unknown>, unknown>;

const MOST_STEPS = 200;

const initial: Snapshot = new Map();
const past = signal<Snapshot[]>([]);
const future = signal<Snapshot[]>([]);
let present: Snapshot = new Map();

export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

/** Makes every change of a signal a step. Call it as the signal is made. */
export function undoable<Value>(state: Signal<Value>): Signal<Value> {
  for (const snapshot of [initial, present]) snapshot.set(state, state.peek());
  state.subscribe(record);
  return state;
}

export function undo(): void {
  travel(past, future);
}

export function redo(): void {
  travel(future, past);
}

/** Puts everything back as it was at first. That is a step too. */
export function startAfresh(): void {
  batch(() => initial.forEach((value, state) => (state.value = value)));
}

function record(): void {
  if ([...present].every(([state, value]) => state.peek() === value)) return;
  past.value = [...past.peek(), present].slice(-MOST_STEPS);
  future.value = [];
  present = new Map([...present.keys()].map((state) => [state, state.peek()]));
}

function travel(from: Signal<Snapshot[]>, to: Signal<Snapshot[]>): void {
  const next = from.value.at(-1);
  if (!next) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, present];
    present = next;
    next.forEach((value, state) => (state.value = value));
  });
}
