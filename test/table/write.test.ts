import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { cellsOf } from '../../src/table/cells';
import { tableText } from '../../src/table/write';
import { open, testCompute } from '../helpers';

const compute = testCompute();
function written(csv, values, name = 'score') {
  const { stages, recipe } = open(compute, csv);
  return [...tableText(stages.table(recipe).value, [{ name, values }])].join('');
}

test("keeps the file's dialect and its cells as typed", () => {
  const csv = 'zip;rain;note\r\n00420;1,50;"a;b"\r\n0420;2,25;\r\n420;10,0;dry\r\n';
  expect(written(csv, [0.5, null, 2])).toBe(
    'zip;rain;note;score\r\n00420;1,50;"a;b";0,5\r\n0420;2,25;;\r\n420;10,0;dry;2\r\n',
  );
});

test('makes formulas inert, and leaves signed numbers alone', () => {
  const formulas = ['=1+1', '@SUM(A1)', '+cmd|x', '-2+3', ' =1', '-A1', '＝1', '\t=1'];
  const harmless = ['-5', '+0.15', '-1e-3', '-$20', '-', 'a=b'];
  const csv = ['=head,x', ...[...formulas, ...harmless].map((cell, i) => `${cell},${i * i}.5`)].join('\n');
  const cells = Papa.parse(written(csv, Array(14).fill(-1)).trimEnd()).data;
  expect(cells.map(([first]) => first)).toEqual([
    ...['=head', ...formulas].map((cell) => `'${cell}`),
    ...harmless,
  ]);
  expect(cells[1][2]).toBe('-1');
});

test('an added name never repeats one of the table', () => {
  expect(written('x,score\n1.5,2\n2.5,7\n', [1, 2]).split('\n')[0]).toMatch(/^x,score,score.+$/);
});

test('a sign before a long run of spaces is judged without trying every split', () => {
  const cell = `-${' '.repeat(20_000)}x`;
  expect(written(`note,x\n${cell},1.5\nb,2.5\n`, [1, 2])).toContain(`'${cell}`);
});

test('what is exported reads back as the same cells, but for the apostrophes', () => {
  const formulas = ['=A1', '+B2*2', '-x', '@x', '=HYPERLINK("a","b")'];
  const unit = fc.constantFrom(...'ab ,;|\t"\'\né字<>', '\r\n', '😀');
  const cell = fc.oneof(
    fc.string({ unit, maxLength: 6 }).map((text) => `w${text}`),
    fc.constantFrom('', '-5', '+1e3', '007', ...formulas),
  );
  const tables = fc.record({
    cells: fc.array(fc.tuple(cell, cell), { minLength: 4, maxLength: 12 }),
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    picks: fc.uniqueArray(fc.nat(3), { minLength: 2 }),
  });
  const read = (text, delimiter) => {
    const { stages, recipe } = open(compute, text, { reading: { delimiter, headerRow: 1 } });
    return stages.table(recipe).value;
  };
  fc.assert(
    fc.property(tables, ({ cells, delimiter, newline, picks }) => {
      const lines = cells.map((pair, i) => [String(i * i), ...pair, String(7 * i)]);
      const quoted = (line) =>
        line.map((text) => `"${text.replaceAll('"', '""')}"`).join(delimiter) + newline;
      const table = read([['n', '=a', 'b', 'm'], ...lines].map(quoted).join(''), delimiter);
      const rows = Int32Array.from(picks).sort();
      const text = [...tableText(table, [{ name: 'score', values: lines.map((_, i) => -i - 1) }], rows)].join(
        '',
      );
      expect(text.endsWith(newline)).toBe(true);

      const again = read(text, delimiter);
      expect(again.headings).toEqual(['n', "'=a", 'b', 'm', 'score']);
      expect(Array.from({ length: again.rowCount }, (_, row) => cellsOf(again, row))).toEqual(
        [...rows].map((row) => [
          ...lines[row].map((cell) => (formulas.includes(cell) ? `'${cell}` : cell)),
          String(-row - 1),
        ]),
      );
    }),
    { seed: 1, numRuns: 80 },
  );
});
