import fc from 'fast-check';
import { expect, test } from 'vitest';
import { branchesInView } from '../../webview/charts/matrix/branches';
import {
  axesOf,
  panned,
  revealing,
  visibleTiles,
  wholeMatrix,
  zoomed,
} from '../../webview/charts/matrix/viewport';

const share = fc.double({ min: 0, max: 1, noNaN: true });
const size = fc.integer({ min: 1, max: 2_000_000 });
const views = fc
  .tuple(size, size, fc.integer({ min: 0, max: 40 }), share, share)
  .map(([rows, columns, zoom, down, right]) => {
    const shape = { rows, columns, ratio: 0.5 };
    const closer = zoomed(wholeMatrix(shape), shape, 1.5 ** zoom, { top: 0, left: 0 });
    return { shape, viewport: panned(closer, shape, down * rows, right * columns) };
  });
const square = { rows: 1000, columns: 1000, ratio: 1 };

test('a few tiles cover whatever is in view, at a cell a pixel or coarser', () => {
  const property = fc.property(
    views,
    share,
    share,
    fc.constantFrom(16, 256),
    ({ shape, viewport }, y, x, tileCells) => {
      const axes = axesOf(viewport, shape, { width: 700, height: 700, density: 1, tileCells });
      const tiles = visibleTiles(axes, tileCells);
      const covers = ({ start, span, step }, share, first, cells) => {
        const position = start + 0.999 * share * span;
        return first <= position && position < first + cells * step;
      };
      expect(
        tiles.filter(
          ({ top, left, cells }) => covers(axes.down, y, top, cells) && covers(axes.across, x, left, cells),
        ),
      ).toHaveLength(1);
      expect(tiles.length).toBeLessThanOrEqual(tileCells === 256 ? 16 : 81);
      for (const { span, step } of [axes.down, axes.across]) expect(span / step).toBeLessThanOrEqual(700);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('zooming keeps the cell under the pointer in place', () => {
  expect(zoomed(wholeMatrix(square), square, 4, { top: 200, left: 800 })).toEqual({
    top: 150,
    left: 600,
    span: 250,
  });
});

test('a long table keeps all its columns in view while its rows are zoomed', () => {
  const shape = { rows: 1000, columns: 8, ratio: 0.5 };
  const spans = [10, 100].map((factor) => {
    const viewport = zoomed(wholeMatrix(shape), shape, factor, { top: 0, left: 4 });
    const { down, across } = axesOf(viewport, shape, { width: 600, height: 400, density: 1, tileCells: 256 });
    return [down.span, across.span];
  });
  expect(spans).toEqual([
    [100, 8],
    [10, 5],
  ]);
});

test('the view never leaves the matrix', () => {
  const viewport = { top: 150, left: 600, span: 250 };
  expect(panned(viewport, square, -500, 500)).toEqual({ top: 0, left: 750, span: 250 });
  expect(zoomed(viewport, square, 0.1, { top: 200, left: 800 })).toEqual(wholeMatrix(square));
  expect(revealing(viewport, square, { top: 100, left: 900 })).toEqual({ top: 100, left: 651, span: 250 });
});

test('the tree in view hangs from its highest join there', () => {
  const axis = { size: 9, start: 1, span: 3, pixels: 30, step: 1 };
  const joins = [9, 1, 4, 7].map((height, after) => ({ after, height }));
  expect(branchesInView(axis, joins)).toEqual([
    {
      after: 2,
      height: 4,
      start: 1,
      end: 4,
      children: [
        { pixel: 10, height: 1 },
        { pixel: 25, height: 0 },
      ],
    },
    {
      after: 1,
      height: 1,
      start: 1,
      end: 3,
      children: [
        { pixel: 5, height: 0 },
        { pixel: 15, height: 0 },
      ],
    },
  ]);
});
