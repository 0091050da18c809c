import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../../src/table/cells';
import { plainNumber } from '../../src/table/values/numbers';
import { testCompute } from '../helpers';
import { contents, lines, read, valuesOf } from './read';

const threeThreads = testCompute(3);

test('the short reader agrees with Number', () => {
  const agrees = (text) => plainNumber(text, 0, text.length, 46) === Number(text);
  fc.assert(fc.property(fc.stringMatching(/^-?\d{1,10}\.\d{1,9}(e-?\d)?$/), agrees), {
    seed: 1,
    numRuns: 2000,
  });
});

test('a table written in any dialect reads back', () => {
  const row = fc.tuple(
    fc.constantFrom('red', 'a, b', 'say "hi"', 'two\nlines'),
    fc.integer({ min: -1e6, max: 1e6 }),
  );
  const dialect = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    decimal: fc.constantFrom('.', ','),
    end: fc.constantFrom('\n', '\r\n', '\r'),
    title: fc.constantFrom([], [['Report'], ['']]),
    quoteAll: fc.boolean(),
  });
  const property = fc.property(
    fc.array(row, { minLength: 3 }),
    dialect,
    (rows, { delimiter, decimal, end, title, quoteAll }) => {
      const typed = rows.map(([word, n]) => [word, (n / 100).toFixed(2).replace('.', decimal), String(n)]);
      const write = (cell) =>
        cell && (quoteAll || /["\n]/.test(cell) || cell.includes(delimiter))
          ? `"${cell.replaceAll('"', '""')}"`
          : cell;
      const table = read(
        [...title, ['kind', 'x', 'y'], ...typed].map((cells) => cells.map(write).join(delimiter)).join(end),
      );
      expect(valuesOf(table, 'x')).toEqual(rows.map(([, n]) => n / 100));
      expect(typed.map((_, i) => cellsOf(table, i))).toEqual(typed);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('threads change nothing, and a cell outside the sample still counts', () => {
  const word = (i) => (i % 9000 ? `a rather long town name ${i % 50}` : '"two\nlines"');
  const text = lines(
    'town,x,when',
    70_000,
    (i) => `${word(i)},${i / 4},${i === 60_001 ? 25 : 1 + (i % 12)}/03/2024`,
  );
  const alone = contents(read(text));
  expect([alone.x[69_999], alone.town[63_000], alone.when[1]]).toEqual([
    69_999 / 4,
    'two lines',
    '2024-03-02',
  ]);
  expect(contents(read(text, {}, [], threeThreads))).toEqual(alone);
}, 30_000);
