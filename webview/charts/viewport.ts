import type { TileRequest } from '../../src/analysis/results';

const TILE_CELLS = 256;
const FEWEST_CELLS = 6;

/** The square of a matrix that is shown, in cells. */
export interface Viewport {
  top: number;
  left: number;
  span: number;
}

export interface Cell {
  top: number;
  left: number;
}

export function wholeMatrix(size: number): Viewport {
  return { top: 0, left: 0, span: size };
}

export function panned({ top, left, span }: Viewport, size: number, down: number, right: number): Viewport {
  const within = (start: number): number => Math.max(0, Math.min(size - span, start));
  return { top: within(top + down), left: within(left + right), span };
}

/** Magnifies by `factor`, keeping `anchor` where it is on the screen. */
export function zoomed(viewport: Viewport, size: number, factor: number, anchor: Cell): Viewport {
  const span = Math.min(size, Math.max(FEWEST_CELLS, viewport.span / factor));
  const shrink = 1 - span / viewport.span;
  return panned(
    { ...viewport, span },
    size,
    (anchor.top - viewport.top) * shrink,
    (anchor.left - viewport.left) * shrink,
  );
}

/** Pans as little as it takes to show a cell. */
export function revealing(viewport: Viewport, size: number, cell: Cell): Viewport {
  const shift = (position: number, start: number): number =>
    Math.min(0, position - start) + Math.max(0, position + 1 - start - viewport.span);
  return panned(viewport, size, shift(cell.top, viewport.top), shift(cell.left, viewport.left));
}

/** Every how many rows one is drawn: a power of two, so that tiles serve many zoom levels. */
export function samplingStep({ span }: Viewport, pixels: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(span / Math.max(1, pixels))));
}

export function visibleTiles({ top, left, span }: Viewport, size: number, step: number): TileRequest[] {
  const cells = Math.min(TILE_CELLS, Math.ceil(size / step));
  const reach = cells * step;
  const starts = (from: number): number[] => {
    const first = Math.floor(from / reach);
    const end = Math.ceil(Math.min(size, from + span) / reach);
    return Array.from({ length: end - first }, (_, i) => (first + i) * reach);
  };
  return starts(top).flatMap((top) => starts(left).map((left) => ({ top, left, step, cells })));
}
