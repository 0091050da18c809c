import type { RecipePair } from '../../src/analysis/recipe/recipe';

/** A later pair replaces an earlier one about the same two rows. */
export function withPairs(pairs: RecipePair[], added: RecipePair[]): RecipePair[] {
  const replaced = new Set(added.map(rowsOf));
  return [...pairs.filter((pair) => !replaced.has(rowsOf(pair))), ...added];
}

export function isSamePair(one: RecipePair, other: RecipePair): boolean {
  return one.relation === other.relation && rowsOf(one) === rowsOf(other);
}

function rowsOf({ a, b }: RecipePair): string {
  return [a, b]
    .map((key) => JSON.stringify('hash' in key ? [key.hash, key.occurrence] : [key.column, key.value]))
    .sort()
    .join();
}
