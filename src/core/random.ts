import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { indices } from './arrays';
import { mixBits } from './hash';

/** Gives the next number in [0, 1). */
export type Random = () => number;

/** A seed for one of many tasks, so that what a task draws doesn't depend on which thread runs it. */
export function taskSeed(seed: number, task: number): number {
  return mixBits(mixBits(seed), task + 1);
}

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plusFromState([0, 1, 2, 3].map((word) => taskSeed(seed, word)));
  return () => uniformFloat64(generator);
}

export function randomIndex(random: Random, count: number): number {
  return Math.floor(random() * count);
}

export function randomNormal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

export function shuffle<T extends { length: number; [index: number]: unknown }>(random: Random, items: T): T {
  for (let i = items.length - 1; i > 0; i--) {
    const j = randomIndex(random, i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

/** `size` different indices below `count`, ascending; all of them if there are no more (Floyd's method). */
export function sampleIndices(random: Random, count: number, size: number): Int32Array {
  if (count <= size) return indices(count);
  const chosen = new Set<number>();
  for (let last = count - size; last < count; last++) {
    const index = randomIndex(random, last + 1);
    chosen.add(chosen.has(index) ? last : index);
  }
  return Int32Array.from(chosen).sort();
}
