import { mixBits } from '../core/hash';

export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The first of the most frequent items. */
export function commonest<Item>(items: Iterable<Item>): Item | undefined {
  let best: [Item, number] | undefined;
  for (const entry of tally(items)) if (!best || entry[1] > best[1]) best = entry;
  return best?.[0];
}

/** The share of the items that pass a test; 0 if there are none. */
export function share<Item>(items: Item[], test: (item: Item) => boolean): number {
  return items.filter((item) => test(item)).length / (items.length || 1);
}

/** How many different numbers there are, NaN aside, up to `most`. A `Set` is several times slower on a million. */
export function countDistinct(values: Float64Array, most = values.length): number {
  const slots = new Float64Array(2 ** (33 - Math.clz32(Math.min(most, values.length))));
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  const mask = slots.length - 1;
  let count = 0;
  // 0 marks a free slot, so it is counted apart.
  let hasZero = false;
  for (let i = 0; i < values.length && count < most; i++) {
    const value = values[i];
    hasZero ||= value === 0;
    if (!value) continue;
    let slot = mixBits(words[2 * i], words[2 * i + 1]) & mask;
    while (slots[slot] !== value && slots[slot] !== 0) slot = (slot + 1) & mask;
    if (slots[slot] === 0) count++;
    slots[slot] = value;
  }
  return Math.min(most, count + Number(hasZero));
}
