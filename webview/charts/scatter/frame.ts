// Between a map's units and the pixels of its plot.
import type { Corner, MapAxis, MapResult, Range, Region } from '../../../src/analysis/results';
import type { Points } from './layout';

export interface Size {
  width: number;
  height: number;
}

/** Which part of the whole map shows. `x` and `y` are its middle, as shares of the whole from the top left. */
export interface Zoom {
  factor: number;
  x: number;
  y: number;
}

/** A region as it fills a plot. */
export interface Frame extends Size {
  region: Region;
}

export const WHOLE: Zoom = { factor: 1, x: 0.5, y: 0.5 };
const MOST_ZOOM = 1e9;
const PADDING = 14;

type Extent = Pick<MapResult, 'region' | 'axes' | 'projection'>;

export function frameOf({ region, axes, projection }: Extent, size: Size, zoom: Zoom): Frame {
  const lengths = [size.width, size.height];
  const ranges = region.map((range, axis) => withRoom(range, axes[axis]));
  const steps = ranges.map(([from, to], axis) => (to - from) / Math.max(1, lengths[axis] - 2 * PADDING));
  // MDS and UMAP promise that nearness on the screen means something, so both axes share a scale.
  if (projection.kind === 'mds' || projection.kind === 'umap') steps.fill(Math.max(...steps));
  const shown = (axis: number, share: number): Range => {
    const whole = (steps[axis] || 1) * lengths[axis];
    const middle = (ranges[axis][0] + ranges[axis][1]) / 2 + (share - 0.5) * whole;
    return [middle - whole / zoom.factor / 2, middle + whole / zoom.factor / 2];
  };
  return { ...size, region: [shown(0, zoom.x), shown(1, 1 - zoom.y)] };
}

function withRoom([from, to]: Range, { units }: MapAxis): Range {
  if (Array.isArray(units)) return [Math.round(from) - 0.5, Math.round(to) + 0.5];
  const room = from < to || !units ? 0 : units === 'date' ? 86_400_000 : Math.abs(from) / 1000;
  return [from - room, to + room];
}

export function pixelX({ region: [[left, right]], width }: Frame, x: number): number {
  return (width * (x - left)) / (right - left);
}

export function pixelY({ region: [, [bottom, top]], height }: Frame, y: number): number {
  return (height * (top - y)) / (top - bottom);
}

export function inUnits({ region, width, height }: Frame, [x, y]: Corner): Corner {
  const [[left, right], [bottom, top]] = region;
  return [left + ((right - left) * x) / width, top - ((top - bottom) * y) / height];
}

export function placePoints(frame: Frame, { x, y }: Record<'x' | 'y', Float64Array>): Points {
  return {
    x: new Float32Array(x.map((value) => pixelX(frame, value))),
    y: new Float32Array(y.map((value) => pixelY(frame, value))),
  };
}

export function isInside({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && x <= width && y >= 0 && y <= height;
}

/** Keeps what is at a pixel where it is. */
export function zoomedAt(zoom: Zoom, size: Size, by: number, [x, y]: Corner): Zoom {
  const factor = Math.min(MOST_ZOOM, Math.max(1, zoom.factor * by));
  const growth = factor / zoom.factor - 1;
  return panned({ ...zoom, factor }, size, (size.width / 2 - x) * growth, (size.height / 2 - y) * growth);
}

/** Moves the points by some pixels, but never past the edge of the whole map. */
export function panned({ factor, x, y }: Zoom, { width, height }: Size, right: number, down: number): Zoom {
  const kept = (share: number): number => Math.min(1 - 0.5 / factor, Math.max(0.5 / factor, share));
  return { factor, x: kept(x - right / width / factor), y: kept(y - down / height / factor) };
}
