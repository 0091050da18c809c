import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Compute, createWorkspace } from '../../src/compute/compute';
import { createMemory, Heap } from '../../src/compute/heap';
import { Cancelled } from '../../src/core/errors';
import { distanceMatrix } from '../../src/space/stored';
import { overlappingGroups, toCsv } from '../generate';
import { assets, spaceOf, testCompute } from '../helpers';

const compute = testCompute(3);
const csv = toCsv(overlappingGroups(3000, 8, 3));

test('the heap hands out zeroed spans that never overlap', () => {
  const memory = createMemory();
  const heap = new Heap(memory, (start, size) => new Uint8Array(memory.buffer, start, size).fill(0));
  const bytesOf = ({ start, size }) => Buffer.from(memory.buffer, start, size);
  const property = fc.property(
    fc.array(fc.tuple(fc.boolean(), fc.nat(300_000)), { maxLength: 60 }),
    (steps) => {
      const live = [];
      for (const [frees, size] of steps) {
        if (frees && live.length > 0) heap.give(live.splice(size % live.length, 1)[0]);
        const span = heap.take(size);
        expect(span.size).toBeGreaterThanOrEqual(size);
        expect(bytesOf(span).includes(1)).toBe(false);
        bytesOf(span).fill(1);
        live.push(span);
      }
      live.forEach((span) => heap.give(span));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('scratch memory is used again, also after an error', () => {
  const addressOf = () => compute.scratch(() => compute.floats(5_000_000).byteOffset);
  const first = addressOf();
  const failing = () => {
    compute.floats(5_000_000);
    throw new Error('stop');
  };
  expect(() => compute.scratch(failing)).toThrow('stop');
  expect(addressOf()).toBe(first);
});

test('more than 4 GB is refused in a sentence', () => {
  expect(() => compute.floats(2 ** 29)).toThrow(/^This needs .* memory/);
});

test('progress rises, cancelling stops a loop, and the pool then works on', async () => {
  const workspace = createWorkspace(assets);
  let shares = [];
  let cancelAt = Infinity;
  const onProgress = (share) => shares.push(share) === cancelAt && Atomics.store(workspace.cancelFlag, 0, 1);
  const watched = new Compute(workspace, { assets, threads: 2, onProgress });
  watched.startPool();
  const space = spaceOf(watched, csv);

  [shares, cancelAt] = [[], 1];
  expect(() => distanceMatrix(space, watched)).toThrow(Cancelled);
  expect(shares.length).toBe(1);

  [shares, cancelAt] = [[], Infinity];
  workspace.cancelFlag[0] = 0;
  const matrix = distanceMatrix(space, watched);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(new Set(shares).size).toBeGreaterThan(1);
  expect(matrix.filter((distance) => distance === 0).length).toBe(space.rowCount);
  await watched.close();
});
