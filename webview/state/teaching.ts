// Every change to the pairs, and the way back from it.
import { batch, computed, signal } from '@preact/signals';
import type { Kind, Outcome, Params, Reply } from '../../src/analysis/protocol';
import type { RecipePair } from '../../src/analysis/recipe/recipe';
import type { NewPairs, PairSource, Question } from '../../src/analysis/results';
import { ask } from './connection';
import { undoable } from './history';
import { isSamePair, withPairs } from './pair-list';
import { paused } from './query';
import { recipe, setPairs } from './recipe';
import { question, skippedRows } from './results';

interface Lesson {
  pairs: RecipePair[];
  skipped: number[];
}

const UNDO_STEPS = 200;

const history = undoable(signal<Lesson[]>([]));
undoable(skippedRows);
let lastGathering: Promise<unknown> = Promise.resolve();

export const canUndoLesson = computed(() => history.value.length > 0);

/** What `undoLesson` would go back to. */
export const lastLesson = computed(() => history.value.at(-1));

/** Does nothing unless `shown` is still the open question, so no key answers one that the user hasn't seen. */
export function answer(shown: Question, reply: RecipePair['relation'] | 'skip'): void {
  const { value, pending } = question.answer.value;
  if (pending || value !== shown) return;
  if (reply === 'skip') return teach({ skipped: [...skippedRows.value, shown.rows[0].row] });
  addPairs([{ a: shown.keys[0], b: shown.keys[1], relation: reply }]);
}

/** One at a time, because a waiting request would be replaced by the next. `relation` overrules the source's. */
export function addPairsFrom(
  source: PairSource,
  relation?: RecipePair['relation'],
): Promise<Outcome<NewPairs>> {
  const gathering = lastGathering.then(async (): Promise<Outcome<NewPairs>> => {
    const { value, failure } = await insist('newPairs', () => ({ recipe: recipe.value, source }));
    if (failure) return { failure };
    const pairs = value.pairs.map((pair) => ({ ...pair, relation: relation ?? pair.relation }));
    addPairs(pairs);
    return { value: { ...value, pairs } };
  });
  lastGathering = gathering;
  return gathering;
}

export function removePair(pair: RecipePair): void {
  teach({ pairs: recipe.value.pairs.filter((other) => !isSamePair(pair, other)) });
}

export function clearPairs(): void {
  teach({ pairs: [], skipped: [] });
}

export function undoLesson(): void {
  const last = history.value.at(-1);
  if (last) restore(last, history.value.slice(0, -1));
}

/** Asks again when a change of the recipe cancels the request, but not when the user does. */
export async function insist<K extends Kind>(kind: K, params: () => Params<K>): Promise<Outcome<Reply<K>>> {
  const outcome = await ask(kind, params());
  return outcome.failure?.kind === 'cancelled' && !paused.value ? insist(kind, params) : outcome;
}

function addPairs(added: RecipePair[]): void {
  teach({ pairs: withPairs(recipe.value.pairs, added) });
}

function teach(change: Partial<Lesson>): void {
  const before = { pairs: recipe.value.pairs, skipped: skippedRows.value };
  restore({ ...before, ...change }, [...history.value, before].slice(-UNDO_STEPS));
}

function restore({ pairs, skipped }: Lesson, earlier: Lesson[]): void {
  batch(() => {
    history.value = earlier;
    skippedRows.value = skipped;
    setPairs(pairs);
  });
}
