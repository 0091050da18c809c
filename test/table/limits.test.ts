import { expect, test } from 'vitest';
import {
  MAX_CELLS,
  MAX_COLUMNS,
  MAX_FILE_BYTES,
  MAX_ROW_BYTES,
  MAX_ROWS,
  requireReadableShape,
  requireReadableSize,
} from '../../src/table/limits';
import { read } from './read';

const refusal = (words) =>
  expect.objectContaining({ code: 'too-large', message: expect.stringContaining(words) });

test('what people bring is within the limits, and so are the limits themselves', () => {
  expect(() => {
    requireReadableSize(MAX_FILE_BYTES);
    requireReadableSize(500 * 2 ** 20, 'windows-1252');
    requireReadableShape(5_000_000, 30);
    requireReadableShape(5000, 20_000);
    requireReadableShape(MAX_ROWS, MAX_CELLS / MAX_ROWS);
    requireReadableShape(MAX_CELLS / MAX_COLUMNS, MAX_COLUMNS);
  }).not.toThrow();
});

test('a file is refused by its size alone', () => {
  expect(() => requireReadableSize(MAX_FILE_BYTES + 1)).toThrow(refusal('2,048 MB'));
  // Memory that is never touched costs nothing.
  expect(() => read(new Uint8Array(600 * 2 ** 20), { encoding: 'gbk' })).toThrow(refusal('600 MB'));
});

test.each([
  ['10,000,000 rows', () => Buffer.alloc(2 * (MAX_ROWS + 20_000), '1\n')],
  ['100,000 columns', () => Buffer.alloc(4 * MAX_COLUMNS + 10, '1,')],
  [
    '200,000 rows of 1,000 columns',
    () =>
      Buffer.from(
        `${'1,'.repeat(999)}1\n`.repeat(400) + '1,2\n'.repeat(199_540) + `${'1,'.repeat(999)}1\n`.repeat(60),
      ),
  ],
  ['Line 2 is longer', () => Buffer.alloc(MAX_ROW_BYTES + 2 ** 21, 'x').fill('a\n', 0, 2)],
])('a table is refused for: %s', (words, file) => {
  expect(() => read(file(), { delimiter: ',', headerRow: 'none' })).toThrow(refusal(words));
});
