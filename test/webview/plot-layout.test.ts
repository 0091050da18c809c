import { expect, test } from 'vitest';
import { cutsBetween, layOutTree, ticksBetween, usefulTop } from '../../webview/charts/plot-layout';

test('ticks are round, and stay inside the range', () => {
  expect(ticksBetween(0, 108, 5)).toEqual([0, 20, 40, 60, 80, 100]);
  expect(ticksBetween(-0.6, 1, 3)).toEqual([-0.5, 0, 0.5, 1]);
  expect(ticksBetween(-0.1, 1, 2)).toEqual([0, 0.5, 1]);
});

test('a merge stands midway between its children, and has their cluster only if they share it', () => {
  const leaves = [0, 1, 2, 3].map((row) => ({ row, size: 1 }));
  const merges = [
    { left: 0, right: 1, height: 1 },
    { left: 2, right: 3, height: 2 },
    { left: 4, right: 5, height: 5 },
  ];
  expect(layOutTree({ leaves, merges }, [1, 1, 2, 3]).slice(4)).toEqual([
    { across: 0.25, height: 1, cluster: 1 },
    { across: 0.75, height: 2, cluster: undefined },
    { across: 0.5, height: 5, cluster: undefined },
  ]);
});

test('there is a cut in each gap between merges, however narrow', () => {
  const cuts = cutsBetween([1, 2, 2, 2.0001], 3);
  expect(cuts).toHaveLength(3);
  expect(cuts[0]).toBe(1.5);
  expect(cuts[1]).toBeGreaterThan(2);
  expect(cuts[1]).toBeLessThan(2.0001);
  expect(cuts[2]).toBe(2.5);
});

test('one huge height does not flatten a plot, but the cut always shows', () => {
  const heights = [Infinity, 1000, ...Array(98).fill(1)];
  expect(usefulTop(heights, null)).toBeLessThan(20);
  expect(usefulTop(heights, 50)).toBeGreaterThan(50);
  expect(usefulTop([0, 0], null)).toBeGreaterThan(0);
});
