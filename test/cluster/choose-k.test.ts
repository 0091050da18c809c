import { expect, test } from 'vitest';
import { bestTriedCount } from '../../src/cluster/choose-k';

const triedUpTo = (most, silhouetteAt) =>
  Array.from({ length: most - 1 }, (_, i) => ({ k: i + 2, silhouette: silhouetteAt(i + 2) }));

test('a weak silhouette that rises to the last count gives way to an early peak', () => {
  expect(bestTriedCount(triedUpTo(40, (k) => (k === 3 ? 0.3 : 0.2 + k / 200)))).toBe(3);
});

test('many clusters are taken if the silhouette is strong, or has peaked', () => {
  expect(bestTriedCount(triedUpTo(40, (k) => 0.4 + k / 100))).toBe(40);
  expect(bestTriedCount(triedUpTo(24, (k) => 0.4 - Math.abs(k - 20) / 100))).toBe(20);
});
