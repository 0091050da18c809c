import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  panned,
  revealing,
  samplingStep,
  visibleTiles,
  wholeMatrix,
  zoomed,
} from '../../webview/charts/viewport';

const share = fc.double({ min: 0, max: 1, noNaN: true });
const views = fc
  .tuple(fc.integer({ min: 1, max: 2_000_000 }), fc.integer({ min: 0, max: 40 }), share, share)
  .map(([size, zoom, down, right]) => {
    const closer = zoomed(wholeMatrix(size), size, 1.5 ** zoom, { top: 0, left: 0 });
    return { size, viewport: panned(closer, size, down * size, right * size) };
  });

test('a few tiles cover whatever is in view, at a cell a pixel or coarser', () => {
  const property = fc.property(views, share, share, ({ size, viewport }, down, right) => {
    const step = samplingStep(viewport, 700);
    const tiles = visibleTiles(viewport, size, step);
    const [top, left] = [
      viewport.top + 0.999 * down * viewport.span,
      viewport.left + 0.999 * right * viewport.span,
    ];
    const covers = (start, cells, position) => start <= position && position < start + cells * step;
    expect(
      tiles.filter((tile) => covers(tile.top, tile.cells, top) && covers(tile.left, tile.cells, left)),
    ).toHaveLength(1);
    expect(tiles.length).toBeLessThanOrEqual(16);
    expect(viewport.span / step).toBeLessThanOrEqual(700);
  });
  fc.assert(property, { seed: 1 });
});

test('zooming keeps the cell under the pointer in place', () => {
  expect(zoomed(wholeMatrix(1000), 1000, 4, { top: 200, left: 800 })).toEqual({
    top: 150,
    left: 600,
    span: 250,
  });
});

test('the view never leaves the matrix', () => {
  const viewport = { top: 150, left: 600, span: 250 };
  expect(panned(viewport, 1000, -500, 500)).toEqual({ top: 0, left: 750, span: 250 });
  expect(zoomed(viewport, 1000, 0, { top: 200, left: 800 })).toEqual(wholeMatrix(1000));
  expect(revealing(viewport, 1000, { top: 100, left: 900 })).toEqual({ top: 100, left: 651, span: 250 });
});
