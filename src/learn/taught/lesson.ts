import type { Compute } from '../../compute/compute';
import type { Pair } from '../../core/pairs';
import { type Random, sampleIndices, shuffle } from '../../core/random';
import { type Points, selectPoints } from '../../space/points';
import { markedRows } from '../groups';

/** The rows that pairs name and a sample of the others, with the pairs renumbered to match. */
export interface Lesson {
  /** Which of the source's rows each is. */
  rows: Int32Array;
  points: Points;
  pairs: Pair[];
}

export function takeLesson(
  source: Points,
  pairs: Pair[],
  otherCount: number,
  random: Random,
  compute: Compute,
): Lesson {
  const places = new Map(
    [...new Set([...markedRows(pairs), ...sampleIndices(random, source.rowCount, otherCount)])].map(
      (row, place) => [row, place],
    ),
  );
  const rows = Int32Array.from(places.keys());
  return {
    rows,
    points: selectPoints(source, rows, compute),
    pairs: pairs.map(({ a, b, same }) => ({ a: places.get(a) ?? 0, b: places.get(b) ?? 0, same })),
  };
}

/** Some of the pairs, for work that needn't see them all. */
export function somePairs(pairs: Pair[], most: number, random: Random): Pair[] {
  return Array.from(sampleIndices(random, pairs.length, most), (i) => pairs[i]);
}

export interface Fold {
  shown: Pair[];
  hidden: Pair[];
}

/** Hides every pair that touches a share of the marked rows. Hiding single pairs would let chains give the answers away. */
export function foldsOf(pairs: Pair[], count: number, random: Random): Fold[] {
  const mentions = new Map<number, number>();
  for (const { a, b } of pairs) for (const row of [a, b]) mentions.set(row, (mentions.get(row) ?? 0) + 1);
  // Two rows that are marked only with each other go together, or their pair would be hidden twice for nothing.
  const partners = new Map(
    pairs.filter(({ a, b }) => mentions.get(a) === 1 && mentions.get(b) === 1).map(({ a, b }) => [b, a]),
  );
  const dealt = shuffle(
    random,
    [...mentions.keys()].filter((row) => !partners.has(row)),
  );
  const folds = new Map(dealt.map((row, i) => [row, i % count]));
  const touches = ({ a, b }: Pair, fold: number): boolean =>
    [a, b].some((row) => folds.get(partners.get(row) ?? row) === fold);
  return Array.from({ length: count }, (_, fold) => ({
    shown: pairs.filter((pair) => !touches(pair, fold)),
    hidden: pairs.filter((pair) => touches(pair, fold)),
  })).filter(({ hidden }) => hidden.length > 0);
}
