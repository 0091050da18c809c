import type { PositionSpan, Stretch, TileRequest } from '../../../src/analysis/results';

const FEWEST_ROWS = 6;
/** Keeps a matrix whose tiles are small, because they are slow to measure, from needing hundreds. */
const MOST_TILES_ACROSS = 8;

/** A matrix's size. `ratio` is how many columns fit across for each row that fits down. */
export interface Shape {
  rows: number;
  columns: number;
  ratio: number;
}

/** What is shown of a matrix, in cells. `span` rows would fit; an axis with fewer cells is stretched. */
export interface Viewport {
  top: number;
  left: number;
  span: number;
}

export interface Cell {
  top: number;
  left: number;
}

/** What is shown of the rows, or of the columns. */
export interface Axis {
  size: number;
  start: number;
  span: number;
  pixels: number;
  /** Every how many cells one is drawn: a power of two, so that tiles serve many zoom levels. */
  step: number;
}

export interface Axes {
  down: Axis;
  across: Axis;
}

/** `step` is the rows'. */
export interface Tile extends TileRequest {
  columnStep: number;
}

export function wholeMatrix({ rows, columns, ratio }: Shape): Viewport {
  return { top: 0, left: 0, span: Math.max(rows, columns / ratio) };
}

function shownCells(span: number, { rows, columns, ratio }: Shape): [number, number] {
  return [Math.min(rows, span), Math.min(columns, span * ratio)];
}

export function panned({ top, left, span }: Viewport, shape: Shape, down: number, right: number): Viewport {
  const [rows, columns] = shownCells(span, shape);
  return {
    top: Math.max(0, Math.min(shape.rows - rows, top + down)),
    left: Math.max(0, Math.min(shape.columns - columns, left + right)),
    span: Math.min(span, wholeMatrix(shape).span),
  };
}

/** Magnifies by `factor`, keeping `anchor` where it is on the screen. */
export function zoomed(viewport: Viewport, shape: Shape, factor: number, anchor: Cell): Viewport {
  const span = Math.max(FEWEST_ROWS, viewport.span / factor);
  const [before, after] = [viewport.span, span].map((each) => shownCells(each, shape));
  return panned(
    { ...viewport, span },
    shape,
    (anchor.top - viewport.top) * (1 - after[0] / before[0]),
    (anchor.left - viewport.left) * (1 - after[1] / before[1]),
  );
}

/** Pans as little as it takes to show a cell. */
export function revealing(viewport: Viewport, shape: Shape, cell: Cell): Viewport {
  const [rows, columns] = shownCells(viewport.span, shape);
  const shift = (offset: number, span: number): number =>
    Math.min(0, offset) + Math.max(0, offset + 1 - span);
  return panned(
    viewport,
    shape,
    shift(cell.top - viewport.top, rows),
    shift(cell.left - viewport.left, columns),
  );
}

export function axesOf(
  { top, left, span }: Viewport,
  shape: Shape,
  screen: { width: number; height: number; density: number; tileCells: number },
): Axes {
  const [rows, columns] = shownCells(span, shape);
  const axis = (size: number, start: number, span: number, pixels: number): Axis => {
    const step = samplingStep(span, Math.min(pixels * screen.density, MOST_TILES_ACROSS * screen.tileCells));
    return { size, start, span, pixels, step };
  };
  return {
    down: axis(shape.rows, top, rows, screen.height),
    across: axis(shape.columns, left, columns, screen.width),
  };
}

function samplingStep(span: number, most: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(span / Math.max(1, most))));
}

/** How far along the axis a position is drawn. */
export function pixelAt({ start, span, pixels }: Axis, position: number): number {
  return ((position - start) * pixels) / span;
}

/** The pixels that a span takes, cut to those in view. */
export function pixelsOf(axis: Axis, { start, end }: PositionSpan): { from: number; length: number } {
  const [from, to] = [start, end].map((position) =>
    Math.max(0, Math.min(axis.pixels, pixelAt(axis, position))),
  );
  return { from, length: to - from };
}

/** The positions in view, thinned to be `pixels` or more apart. The same ones stay while the view pans. */
export function stretchOf(axis: Axis, pixels: number): Stretch {
  const step = samplingStep(axis.span, axis.pixels / pixels);
  const end = Math.min(axis.size, Math.ceil((axis.start + axis.span) / step) * step);
  return { start: Math.floor(axis.start / step) * step, end, step };
}

/** Every position in view, if each has that many pixels. */
export function everyCell(axis: Axis, pixels: number): Stretch | undefined {
  const stretch = stretchOf(axis, pixels);
  return stretch.step === 1 && axis.pixels >= pixels ? stretch : undefined;
}

export function visibleTiles({ down, across }: Axes, tileCells: number): Tile[] {
  const cells = Math.min(tileCells, Math.ceil(Math.max(down.size / down.step, across.size / across.step)));
  const starts = ({ size, start, span, step }: Axis): number[] => {
    const reach = cells * step;
    const first = Math.floor(start / reach);
    const end = Math.ceil(Math.min(size, start + span) / reach);
    return Array.from({ length: end - first }, (_, i) => (first + i) * reach);
  };
  return starts(down).flatMap((top) =>
    starts(across).map((left) => ({ top, left, step: down.step, columnStep: across.step, cells })),
  );
}
