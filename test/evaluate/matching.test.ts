import { expect, test } from 'vitest';
import { indices } from '../../src/core/arrays';
import { countMoved, matchClusters } from '../../src/evaluate/matching';

test('the largest overlaps are matched first, and the other clusters take the numbers left', () => {
  const names = matchClusters(Int32Array.of(0, 1, 1, 2, -1), Int32Array.of(2, 2, 2, 0, 1), 4);
  expect([...names]).toEqual([1, 2, 0, 3]);
});

test('moved rows are counted among very many clusters', () => {
  const before = indices(140_000).map((row) => row >> 1);
  const after = before.map((label) => 69_999 - label);
  after[0] = -1;
  expect(countMoved(before, after)).toBe(1);
});
