import { expect, test } from 'vitest';
import { faultsOf, type Series } from './growth';

const run = (cpu, addedMegabytes = 30, ending = 'done') => ({ ending, cpu, addedMegabytes });
const faults = (usual, large, more = {}) =>
  faultsOf({ title: '', shape: 'wide', isDefault: false, runs: { usual, large }, ...more } as Series);
const costing = (time) => ({ cost: { time, memory: 'n' } });

test('growth is held to the declared cost', () => {
  expect(faults(run(1), run(13, 300))).toEqual([]);
  expect(faults(run(1), run(90, 3000), costing('n d'))).toEqual(['time outgrows n d', 'memory outgrows n']);
  const searching = costing('n log n in few columns, n² d in many');
  expect(faults(run(1), run(90), searching)).toEqual([]);
  expect(faults(run(1), run(90), { ...searching, shape: 'narrow' })).toHaveLength(1);
});

test('a default may not be quadratic, even if it says so', () => {
  expect(faults(run(1), run(2), { ...costing('n²'), isDefault: true })).toEqual(['a default is quadratic']);
});

test('a run that was cut off still counts, but noise and a refusal do not', () => {
  expect(faults(run(0.2), run(12, 30, 'cut off'))).toEqual(['time outgrows n']);
  expect(faults(run(0.001, 0), run(0.1, 15))).toEqual([]);
  expect(faults(run(0.2), run(12, 30, 'refused'))).toEqual([]);
});
