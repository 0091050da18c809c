import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortedCopy } from '../../src/core/sort';

test('buckets sort as comparing does', () => {
  const values = fc.oneof(
    ...[
      fc.double({ noNaN: true }),
      fc.integer({ min: -3, max: 3 }),
      fc.integer().map((n) => 1 / (n || 1)),
    ].map((value) => fc.array(value, { size: 'large' })),
  );
  const property = fc.property(values, (some) => {
    const column = Float64Array.from(some, (value) => value + 0);
    expect(sortedCopy(column)).toEqual(column.slice().sort());
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
