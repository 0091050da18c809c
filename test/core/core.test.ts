import fc from 'fast-check';
import { expect, test } from 'vitest';
import { largest } from '../../src/core/arrays';
import { settingsFor } from '../../src/core/parameters';
import { sampleIndices, seededRandom } from '../../src/core/random';
import { quantile } from '../../src/core/statistics';

const lists = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 60 });

test('a quantile is what sorting gives', () => {
  const property = fc.property(lists, fc.integer({ min: 0, max: 8 }), (values, eighths) => {
    const sorted = values.toSorted((a, b) => a - b);
    const at = (eighths / 8) * (values.length - 1);
    const [below, above] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
    expect(quantile(values, eighths / 8)).toBeCloseTo(below + (at % 1) * (above - below));
  });
  fc.assert(property, { seed: 1 });
});

test('the largest values are what a stable sort gives', () => {
  const property = fc.property(lists, fc.nat(10), (values, count) => {
    expect(largest(values, count)).toEqual(
      [...values.keys()].sort((a, b) => values[b] - values[a]).slice(0, count),
    );
  });
  fc.assert(property, { seed: 1 });
});

test('a sample holds different indices, each as likely as the next', () => {
  const counts = new Array(10).fill(0);
  for (let seed = 0; seed < 3000; seed++) {
    for (const index of new Set(sampleIndices(seededRandom(seed), 10, 3))) counts[index]++;
  }
  expect(counts.reduce((a, b) => a + b)).toBe(9000);
  expect(counts.filter((count) => Math.abs(count - 900) > 90)).toEqual([]);
});

test('settings are checked against their description', () => {
  const parameters = {
    k: { type: 'integer', min: 1 },
    link: { type: 'choice', choices: ['a', 'b'], default: 'a' },
  };
  const settings = (values) => () => settingsFor({ title: 'Demo', parameters }, values);
  expect(settings({ k: 3 })()).toEqual({ k: 3, link: 'a' });
  expect(settings({ k: 2.5 })).toThrow('k must be a whole number of at least 1, not "2.5".');
  expect(settings({ link: 'c' })).toThrow('one of a, b');
  expect(settings({ toString: 1 })).toThrow('Demo has no parameter "toString". It takes: k, link.');
});
