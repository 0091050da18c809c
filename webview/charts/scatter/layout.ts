/** Points in pixels, with y running down. */
export interface Points {
  x: Float32Array;
  y: Float32Array;
}

const PADDING = 14;

/** Fills the box with the points. Each axis has its own scale. */
export function fitPoints({ x, y }: Points, width: number, height: number): Points {
  return { x: spread(x, PADDING, width - PADDING), y: spread(y, height - PADDING, PADDING) };
}

function spread(values: Float32Array, from: number, to: number): Float32Array {
  const min = values.reduce((a, b) => Math.min(a, b), Infinity);
  const range = values.reduce((a, b) => Math.max(a, b), -Infinity) - min;
  return values.map((value) => from + (to - from) * (range > 0 ? (value - min) / range : 0.5));
}

/** The point nearest to (x, y) among those whose offset from it `accepts` takes. */
export function nearestPoint(
  points: Points,
  x: number,
  y: number,
  accepts: (right: number, down: number) => boolean,
): number | undefined {
  let nearest: number | undefined;
  let least = Infinity;
  for (let i = 0; i < points.x.length; i++) {
    const right = points.x[i] - x;
    const down = points.y[i] - y;
    const squared = right * right + down * down;
    if (squared < least && accepts(right, down)) [nearest, least] = [i, squared];
  }
  return nearest;
}
