import { expect, test } from 'vitest';
import { Compute, createWorkspace } from '../../src/compute/compute';
import { indices } from '../../src/core/arrays';
import { Cancelled } from '../../src/core/errors';
import { umapPositions } from '../../src/project/umap';
import { blobs, toCsv } from '../generate';
import { assets, spaceOf, testCompute } from '../helpers';

const compute = testCompute();
const { points, labels } = blobs({ rows: 400, columns: 6, groups: 5 });
const space = spaceOf(compute, toCsv([...points, points[0]]));
const sample = indices(120);
const places = (seed) => [...umapPositions(space, sample, seed, compute).values];

test('sampled and placed rows lie among their own group, and a copy on its original', () => {
  const found = places(1);
  const gap = (a, b) => Math.hypot(found[2 * a] - found[2 * b], found[2 * a + 1] - found[2 * b + 1]);
  const strays = labels.filter((label, row) =>
    [...sample]
      .sort((a, b) => gap(row, a) - gap(row, b))
      .slice(0, 10)
      .some((other) => labels[other] !== label),
  );
  expect(strays).toEqual([]);
  expect(gap(0, 400)).toBe(0);
  expect(new Set(found).size).toBeGreaterThan(700);
});

test('the seed decides the map', () => {
  const first = places(1);
  expect(places(1)).toEqual(first);
  expect(places(2)).not.toEqual(first);
});

test('stops in the middle when cancelled', () => {
  const workspace = createWorkspace(assets);
  let reached = 0;
  const own = new Compute(workspace, { assets, threads: 1, onProgress: (share) => void (reached = share) });
  const ownSpace = spaceOf(own, toCsv(points));
  Object.defineProperty(workspace, 'cancelFlag', { get: () => Int32Array.of(Number(reached > 0.2)) });
  reached = 0;
  expect(() => umapPositions(ownSpace, sample, 1, own)).toThrow(Cancelled);
  expect(reached).toBeLessThan(0.25);
});

test('refuses fewer than five different rows, and takes five', () => {
  const cycle = (count) => spaceOf(compute, toCsv(Array.from({ length: 20 }, (_, i) => points[i % count])));
  expect(() => umapPositions(cycle(4), indices(20), 1, compute)).toThrow('at least 5 different rows');
  expect(umapPositions(cycle(5), indices(20), 1, compute).values.every(Number.isFinite)).toBe(true);
});
