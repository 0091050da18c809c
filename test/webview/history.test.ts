import { batch, signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { canRedo, canUndo, redo, undo, undoable } from '../../webview/state/history';

test('a batch is one step, and a new change ends redoing', () => {
  const [a, b] = [undoable(signal(0)), undoable(signal(0))];
  const after = (action) => (action(), [a.value, b.value]);
  expect(canUndo.value).toBe(false);
  a.value = 1;
  batch(() => ([a.value, b.value] = [2, 2]));
  expect([undo, undo, undo, redo, redo, redo, undo].map(after).join(' ')).toBe('1,0 0,0 0,0 1,0 2,2 2,2 1,0');
  b.value = 5;
  expect(canRedo.value).toBe(false);
  expect(after(undo)).toEqual([1, 0]);
});
