import { effect, signal } from '@preact/signals';
import { expect, onTestFinished, test } from 'vitest';
import { paused, Query } from '../../webview/state/query';

const cancelled = { failure: { kind: 'cancelled' } };

/** A query whose requests the test answers. */
function manual(options = {}) {
  const key = signal('a');
  const asked = [];
  const query = new Query({
    key: () => key.value,
    ask: () => new Promise((resolve) => asked.push({ key: key.value, resolve })),
    ...options,
  });
  const pull = () => onTestFinished(effect(() => query.pull()));
  const answer = async (index, outcome) => asked[index].resolve(outcome);
  return { key, query, pull, answer, keys: () => asked.map(({ key }) => key) };
}

test('the previous value stays, pending, until the newest one arrives', async () => {
  const { key, query, pull, answer } = manual();
  pull();
  await answer(0, { value: 1 });
  key.value = 'b';
  key.value = 'c';
  await answer(1, { value: 2 });
  expect(query.answer.value).toEqual({ value: 1, pending: true });
  await answer(2, { value: 3 });
  expect(query.answer.value).toEqual({ value: 3, pending: false });
});

test('going back to an earlier key asks again, which cancels the work in between', async () => {
  const { key, pull, answer, keys } = manual();
  pull();
  await answer(0, { value: 1 });
  key.value = 'b';
  key.value = 'a';
  await answer(1, cancelled);
  expect(keys()).toEqual(['a', 'b', 'a']);
});

test('after Cancel nothing is asked until the user resumes', async () => {
  const { pull, answer, keys } = manual();
  pull();
  paused.value = true;
  await answer(0, cancelled);
  expect(keys()).toEqual(['a']);
  paused.value = false;
  expect(keys()).toEqual(['a', 'a']);
});

test('a query waits for the one it needs, and shares its failure', async () => {
  const first = manual();
  const second = manual({ needs: first.query });
  second.pull();
  const failure = { kind: 'input', code: 'empty', message: 'The file is empty.' };
  await first.answer(0, { failure });
  expect([second.keys(), second.query.answer.value]).toEqual([[], { failure, pending: false }]);
  first.key.value = 'b';
  await first.answer(1, { value: 1 });
  expect(second.keys()).toEqual(['a']);
});
