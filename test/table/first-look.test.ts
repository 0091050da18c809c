import { expect, test } from 'vitest';
import { firstLook } from '../../src/table/first-look';
import { lines, oneThread } from './read';

const look = (text, options = {}, encoding: BufferEncoding = 'utf8') =>
  firstLook(Buffer.from(text, encoding), options, oneThread);
const text = lines('Sales\n\ntown;size', 80_000, (i) => `"Zürich\n${i}";${i},5`);

test.each([
  ['UTF-8', text, {}, 'utf8'],
  ['UTF-16', `\ufeff${text}`, {}, 'utf16le'],
  ['a chosen encoding', text, { encoding: 'latin1' }, 'latin1'],
  ['a file with a fault further down', `${text}\n"never closed`, {}, 'utf8'],
] as const)('the head of %s', (_, file, options, encoding) => {
  expect(look(file, options, encoding)).toEqual({
    columnCount: 2,
    columns: [
      { name: 'town', isNumeric: false },
      { name: 'size', isNumeric: true },
    ],
    rows: Array.from({ length: 20 }, (_, i) => [`Zürich\n${i}`, `${i},5`]),
  });
});

test('a wide table shows its corner, and no row that was cut short', () => {
  const line = (cell) => Array.from({ length: 20_000 }, (_, i) => cell(i)).join();
  const { columnCount, columns, rows } = look(
    lines(
      line((i) => `g${i}`),
      10,
      (row) => line((i) => `${(i * 7) % 9}.${row}234`),
    ),
  )!;
  expect([columnCount, columns.length, rows.length, rows[5][1]]).toEqual([20_000, 30, 6, '7.5234']);
});

test('there is none of a small, transposed or unreadable file', () => {
  expect([
    look('a,b\n1,2\n3,4'),
    look(text, { transpose: true }),
    look(text, {}, 'latin1'),
    look(text, { encoding: 'klingon' }),
  ]).toEqual([null, null, null, null]);
});
