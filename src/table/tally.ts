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

/** How many different numbers there are, NaN aside. A `Set` is several times slower on a million. */
export function countDistinct(values: Float64Array): number {
  const shift = Math.clz32(values.length) - 1;
  const slots = new Float64Array(2 ** (32 - shift)).fill(NaN);
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) continue;
    let slot = value === 0 ? 0 : mixBits(words[2 * i], words[2 * i + 1]) >>> shift;
    while (slots[slot] !== value && !Number.isNaN(slots[slot])) slot = (slot + 1) & (slots.length - 1);
    if (slots[slot] !== value) count++;
    slots[slot] = value;
  }
  return count;
}
