import { effect, signal } from '@preact/signals';
import { expect, onTestFinished, test } from 'vitest';
import { paused, Query, unansweredCount } from '../../webview/state/query';

const cancelled = { failure: { kind: 'cancelled' } };
/** Every query that has asked, in order. */
const sent = [];

/** A query whose requests the test answers. */
function manual(options = {}) {
  const key = signal('a');
  const asked = [];
  const query = new Query({
    key: () => key.value,
    ask() {
      sent.push(query);
      return new Promise((resolve) => asked.push({ key: key.value, resolve }));
    },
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

test('a query that only comes after another is asked as soon as that one is', async () => {
  const first = manual();
  const second = manual({ needs: first.query });
  const third = manual({ after: second.query });
  third.pull();
  expect(third.keys()).toEqual([]);
  await first.answer(0, { value: 1 });
  expect([second.keys(), third.keys()]).toEqual([['a'], ['a']]);
});

test('a query that leaves a gap waits for the answer of the one before it', async () => {
  const first = manual();
  const second = manual({ after: first.query, leavesGap: () => true });
  second.pull();
  expect(second.keys()).toEqual([]);
  await first.answer(0, { value: 1 });
  expect(second.keys()).toEqual(['a']);
});

test('Cancel stops a whole line of queries, and Resume asks for the rest in order', async () => {
  const first = manual();
  const second = manual({ after: first.query });
  const third = manual({ after: second.query });
  const before = unansweredCount.value;
  third.pull();
  await first.answer(0, { value: 1 });
  paused.value = true;
  await third.answer(0, cancelled);
  await second.answer(0, cancelled);
  expect(unansweredCount.value).toBe(before);
  sent.length = 0;
  paused.value = false;
  expect(sent).toEqual([second.query, third.query]);
});

test('a query is asked again if the one before it ended the engine, but not if it did so itself', async () => {
  const failure = { kind: 'memory', message: 'Out of memory.' };
  const first = manual();
  const second = manual({ after: first.query });
  second.pull();
  await second.answer(0, { failure });
  await first.answer(0, { failure });
  await expect.poll(second.keys).toEqual(['a', 'a']);
  expect(first.query.answer.value).toEqual({ failure, pending: false });
  await second.answer(1, { failure });
  await expect.poll(() => second.query.answer.value).toEqual({ failure, pending: false });
});
