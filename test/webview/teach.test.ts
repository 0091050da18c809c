import { expect, test } from 'vitest';
import { withPairs } from '../../webview/state/pair-list';
import { parseRowNumbers } from '../../webview/views/teach/row-numbers';

const pair = (a, b, relation) => ({ a: { column: 'id', value: a }, b: { column: 'id', value: b }, relation });

test('a later answer about the same two rows replaces the earlier, in either order', () => {
  const earlier = [pair('x', 'y', 'same'), pair('x', 'z', 'same')];
  const later = pair('y', 'x', 'different');
  expect(withPairs(earlier, [later])).toEqual([earlier[1], later]);
});

test('row numbers are read as people type them', () => {
  expect(parseRowNumbers(' 3,17; 20 – 22 3,', 30)).toEqual({ rows: [2, 16, 19, 20, 21] });
  expect(parseRowNumbers('101,102', 200)).toEqual({ rows: [100, 101] });
});

test.each([
  ['5', 'at least two'],
  ['0, 1', '"0" is not'],
  ['1, 5001', '"5001" is not'],
  ['1.5 2', '"1.5" is not'],
  ['1,200, 7', 'one row or two'],
  ['1-2000', 'at most 1,000'],
])('the list "%s" is refused', (text, cause) => {
  expect(parseRowNumbers(text, 5000).problem).toContain(cause);
});
