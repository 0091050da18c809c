import { tally } from '../tally';

/** A heading for each column from no, one or two header rows; empty where the file gives none. */
export function headingsOf(header: string[][], width: number): string[] {
  const [upper = [], lower] = header;
  const counts = tally(lower ?? []);
  let group = '';
  return Array.from({ length: width }, (_, column) => {
    const own = upper[column] ?? '';
    const name = lower?.[column];
    group = own || group;
    if (!name) return own;
    if (counts.get(name) === 1 || !group) return name;
    const standsAlone = own && (column === width - 1 || (upper[column + 1] && upper[column + 1] !== own));
    return standsAlone ? own : `${group}: ${name}`;
  });
}

/** Names the unnamed, and numbers the repeats: `x`, `x (2)`. */
export function uniqueNames(headings: string[]): string[] {
  const taken = new Set(headings);
  const repeats = new Map<string, number>();
  return headings.map((heading, column) => {
    // Not translated: a recipe knows a column by its name, and must replay in any language.
    const base = heading || `Column ${column + 1}`;
    let count = repeats.get(base) ?? 0;
    let name = base;
    if (count++ > 0 || (!heading && taken.has(base))) {
      for (count = Math.max(count, 2); taken.has((name = `${base} (${count})`));) count++;
    }
    repeats.set(base, count);
    taken.add(name);
    return name;
  });
}
