import { expect, test } from 'vitest';
import {
  columnsInSight,
  layOutColumns,
  revealing,
  rowsInSight,
  scrollRanges,
} from '../../webview/views/rows/geometry';
import { movedCell } from '../../webview/views/rows/keys';

test('the last of 5,000,000 rows is reached with an element that a browser can lay out', () => {
  const { rows, bar } = scrollRanges(5_000_000, 500);
  expect(bar).toBeLessThan(2 ** 24);
  expect(rowsInSight(5_000_000, rows, 500)).toEqual({ start: 4_999_979, end: 5_000_000 });
  expect(scrollRanges(3, 500)).toEqual({ rows: 0, bar: 0 });
});

test('the columns in sight are those that overlap the room beside the first', () => {
  const columns = layOutColumns(100, ['cluster'], [3, 40, 8, 1, 12, 20, 5]);
  const { edges } = columns;
  for (let left = 0; left < edges.at(-1) - edges[1]; left += 13) {
    const overlapping = [...edges.keys()].filter(
      (i) => edges[i + 1] > left + edges[1] && edges[i] <= left + 300,
    );
    expect(columnsInSight(columns, left, 300)).toEqual({
      start: overlapping[0],
      end: overlapping.at(-1) + 1,
    });
  }
});

test('a cell is revealed by the least scrolling', () => {
  const offsets = [50, 150, 400].map((start) => revealing(100, 200, { start, end: start + 24 }));
  expect(offsets).toEqual([50, 100, 224]);
});

test.each([
  ['ArrowUp', false, [0, 2], [-1, 2]],
  ['PageUp', false, [4, 2], [0, 2]],
  ['PageDown', false, [95, 2], [99, 2]],
  ['ArrowRight', false, [4, 5], [4, 5]],
  ['Home', false, [4, 2], [4, 0]],
  ['Home', true, [4, 2], [0, 0]],
  ['End', true, [-1, 2], [99, 5]],
])('%s (Ctrl: %s) leads from %j to %j', (key, ctrlKey, [position, column], expected) => {
  const size = { total: 100, columnCount: 6, pageRows: 10 };
  expect(Object.values(movedCell({ position, column }, { key, ctrlKey, metaKey: false }, size))).toEqual(
    expected,
  );
});
