import { placeIn } from './arrays';

/** The user's word that two rows of a space belong together, or don't. */
export interface Pair {
  a: number;
  b: number;
  same: boolean;
}

/** The pairs within some ascending rows, numbered by their places there. */
export function pairsAmong(pairs: Pair[], rows: Int32Array): Pair[] {
  return pairs.flatMap(({ a, b, same }) => {
    const [first, second] = [placeIn(rows, a), placeIn(rows, b)];
    return first !== undefined && second !== undefined ? [{ a: first, b: second, same }] : [];
  });
}
