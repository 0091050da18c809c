import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { cellsOf } from '../../src/table/cells';
import { InputError } from '../../src/core/errors';
import { scanColumns } from '../../src/table/fields/scan';
import { findRecords } from '../../src/table/syntax/records';
import { splitRow, visitCells, withPlainLineEnds } from '../../src/table/syntax/split';
import { countDistinct } from '../../src/table/tally';
import { parseDate } from '../../src/table/values/dates';
import { readIsoDate } from '../../src/table/values/iso-dates';
import { testCompute } from '../helpers';
import { contents, lines, oneThread, read, valuesOf } from './read';

const threeThreads = testCompute(3);

/** RUNS=100 tries a hundred times as many cases, and SEED=2 other ones. */
const runs = (count) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: count * Number(process.env.RUNS ?? 1),
});

const NUMBERS = { kind: 'number', decimal: '.', hasBothMarks: false, unit: '' };
const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 30, size: 'max' });

function sourceOf(text, delimiter = ',') {
  const bytes = Buffer.from(text);
  return { bytes, delimiter, rowStarts: findRecords(bytes, delimiter, oneThread) };
}

function scan(source, width, format) {
  const requests = Array.from({ length: width }, (_, field) => ({ field, format }));
  return scanColumns({ source, width, missing: [] }, requests, oneThread).columns;
}

/** The rows by each of the three ways to them: scanned, split alone and visited together. */
function rowsOf(source) {
  const split = Array.from({ length: source.rowStarts.length - 1 }, (_, row) => splitRow(source, row));
  const visited = split.map((): string[] => []);
  visitCells(source, 0, split.length, {
    cell: (row, _, text, start, end) => void visited[row].push(text.slice(start, end)),
  });
  const columns =
    split.length > 0 ? scan(source, Math.max(...split.map(({ length }) => length)), { kind: 'words' }) : [];
  const scanned = split.map((cells, row) =>
    cells.map((_, field) => columns[field].spellings[columns[field].cells[row]]),
  );
  return { split, visited, scanned };
}

test('numbers are read to the bit as Number reads them', () => {
  const float = fc.double({ min: -1e6, max: 1e6, noNaN: true });
  const even = fc.noBias(fc.integer()).map((n) => n / 9973);
  // Half way between two floats, or a step to either side, is where rounding goes wrong.
  const tie = fc
    .tuple(fc.bigInt(2n ** 52n, 2n ** 53n), fc.constantFrom('.5', '.49', '.51', '.500'))
    .map((parts) => parts.join(''));
  const written = fc.oneof(
    fc.stringMatching(/^-?\d{1,22}(\.\d{0,22})?([eE][-+]?\d{1,2})?$/),
    float.map(String),
    even.map(String),
    even.map((value) => value.toExponential(18)),
    tie,
  );
  const property = fc.property(
    fc.array(written, { minLength: 20 }),
    fc.constantFrom('', '"'),
    (cells, quote) => {
      const [column] = scan(sourceOf(cells.map((cell) => quote + cell + quote).join('\n')), 1, NUMBERS);
      expect([...column.cells]).toEqual(cells.map((cell) => Number(cell) + 0));
    },
  );
  fc.assert(property, runs(100));
});

test('the quick date reader agrees with Date, and takes nothing that the full one reads otherwise', () => {
  const date = fc.date({ min: new Date('1000-01-01'), max: new Date('9999-01-01'), noInvalidDate: true });
  const quick = (text) => readIsoDate(Buffer.from(text), 0, text.length);
  const property = fc.property(
    date,
    fc.nat(24),
    fc.constantFrom(...'0139 T:-.Z'),
    fc.nat(24),
    (when, at, typo, length) => {
      const text = when.toISOString();
      expect(quick(text)).toBe(when.getTime());
      const mistyped = (text.slice(0, at) + typo + text.slice(at + 1)).slice(0, length);
      expect([NaN, parseDate(mistyped, 'dmy')]).toContainEqual(quick(mistyped));
    },
  );
  fc.assert(property, runs(1000));
});

test('different numbers are counted as a Set counts them', () => {
  const values = fc.array(fc.oneof(fc.constantFrom(0, -0, NaN, 1), fc.double()), { size: 'medium' });
  const property = fc.property(values, fc.nat(50), (some, most) => {
    const { size } = new Set(some.filter((value) => !Number.isNaN(value)));
    expect([countDistinct(Float64Array.from(some)), countDistinct(Float64Array.from(some), most)]).toEqual([
      size,
      Math.min(size, most),
    ]);
  });
  fc.assert(property, runs(200));
});

test('whatever Papa Parse writes reads back', () => {
  const rows = fc.array(fc.array(textOf(...'a1 ,;\t"\n\ré\ufeff'), { minLength: 2, maxLength: 4 }), {
    minLength: 1,
  });
  const config = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', ' ', Papa.UNIT_SEP),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
  });
  const property = fc.property(rows, config, (cells, options) => {
    const { split, scanned } = rowsOf(sourceOf(Papa.unparse(cells, options), options.delimiter));
    expect([split, scanned]).toEqual([cells, cells]);
  });
  fc.assert(property, runs(200));
});

test('however quotes are misused, every way to the cells gives the same, or the file is refused', () => {
  const property = fc.property(
    textOf(...'a1,,"" \t\n\r\ufeff\u00a0\x1a'),
    fc.constantFrom(',', '\t', ' '),
    (text, delimiter) => {
      const source = unlessRefused(() => sourceOf(text, delimiter));
      fc.pre(source !== undefined);
      const { split, visited, scanned } = rowsOf(source);
      const plain = (rows) => rows.map((cells) => cells.map(withPlainLineEnds));
      expect([plain(visited), scanned]).toEqual([plain(split), split]);
    },
  );
  fc.assert(property, runs(500));
});

test('any text is a table or gets a clear refusal', () => {
  const text = textOf(...',,;\n\n\r\t" .-e01é', 'NA', '2024-01-31', 'Total', 'sep=', '1,5', '\0', '\x1a');
  const property = fc.property(text, fc.boolean(), (file, transpose) => {
    const table = unlessRefused(() => read(file, { transpose }));
    for (const { name, type, missing } of table?.columns ?? []) {
      if (type !== 'text')
        expect(valuesOf(table, name).filter((value) => value === null)).toHaveLength(missing);
    }
  });
  fc.assert(property, runs(500));
});

function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

test.each([
  ['lines that look like rows', `"${'1,2\r\n'.repeat(900)}",x\r\n`, 700],
  ['lines that look like quoted cells', `"${'""a"",""\n'.repeat(500)}",x\n`, 700],
  ['cells longer than a thread’s share', `"${'word\n'.repeat(500_000)}",x\n`, 2],
])('records are found across threads despite %s', (_, record, count) => {
  const bytes = new Uint8Array(new SharedArrayBuffer(count * record.length));
  Buffer.from(bytes.buffer).fill(record);
  const expected = Array.from({ length: count + 1 }, (_, i) => i * record.length);
  expect([...findRecords(bytes, ',', threeThreads)]).toEqual(expected);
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
  fc.assert(property, runs(300));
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
