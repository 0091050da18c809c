import { expect, test } from 'vitest';
import { tabulate } from '../../src/cli/text';

// The widths are from Python's unicodedata.east_asian_width.
test.each([
  ['naïve', 5],
  ['コーヒー', 8],
  ['好，好。', 8],
  ['𠮷野家', 6],
  ['ｶﾀｶﾅ', 4],
  ['한글', 4],
  ['ＡＢ', 4],
])('the column after %s lines up on a terminal', (word, width) => {
  const [header] = tabulate(['a', 'b'], [[word, 'c']]);
  expect(header).toBe(`${'a'.padEnd(width)}  b`);
});
