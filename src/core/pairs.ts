import { countBelow } from './arrays';

/** The user's word that two rows of a space belong together, or don't. */
export interface Pair {
  a: number;
  b: number;
  same: boolean;
}

/** The pairs within some ascending rows, numbered by their places there. */
export function pairsAmong(pairs: Pair[], rows: Int32Array): Pair[] {
  return pairs.flatMap(({ a, b, same }) => {
    const [first, second] = [countBelow(rows, a), countBelow(rows, b)];
    return rows[first] === a && rows[second] === b ? [{ a: first, b: second, same }] : [];
  });
}
