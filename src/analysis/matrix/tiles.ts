import type { Compute } from '../../compute/compute';
import { measureBlock, type Space } from '../../space/space';
import type { PairResult, Stretch, TileRequest } from '../results';
import { describePair, type RowsInSpace } from '../viewing';
import type { Arrangement } from './layout';

export interface Snapshot extends RowsInSpace, Arrangement {
  id: string;
}

/** The space's rows at a stretch's positions, as far as the matrix goes. */
export function rowsAlong({ order }: Snapshot, { start, end, step }: Stretch): Int32Array {
  const count = Math.max(0, Math.ceil((Math.min(end, order.length) - start) / step));
  return new Int32Array(count).map((_, i) => order[Math.floor(start + i * step)]);
}

/** Positions beyond the matrix's edge give 255. */
export function tile(
  snapshot: Snapshot,
  { top, left, step, cells }: TileRequest,
  compute: Compute,
): Uint8Array {
  const [down, across] = [top, left].map((start) =>
    rowsAlong(snapshot, { start, end: start + cells * step, step }),
  );
  const distances = measure(snapshot.shaded, down, across, compute);
  const shades = new Uint8ClampedArray(cells * cells).fill(255);
  for (let i = 0; i < down.length; i++) {
    for (let j = 0; j < across.length; j++)
      shades[i * cells + j] = (255 * distances[i * across.length + j]) / snapshot.farthest;
  }
  return new Uint8Array(shades.buffer);
}

/** A line of distances for each position of `down`. */
export function distancesIn(
  snapshot: Snapshot,
  down: Stretch,
  across: Stretch,
  compute: Compute,
): number[][] {
  const [from, to] = [down, across].map((stretch) => rowsAlong(snapshot, stretch));
  const distances = measure(snapshot.shaded, from, to, compute);
  return Array.from(from, (_, i) => [...distances.subarray(i * to.length, (i + 1) * to.length)]);
}

export function pairAt(snapshot: Snapshot, top: number, left: number, compute: Compute): PairResult {
  const last = snapshot.order.length - 1;
  const [a, b] = [top, left].map(
    (position) => snapshot.order[Math.max(0, Math.min(last, Math.floor(position)))],
  );
  return describePair(snapshot, a, b, compute);
}

function measure(space: Space, from: Int32Array, to: Int32Array, compute: Compute): Float64Array {
  return compute.scratch(() => {
    const distances = compute.floats(from.length * to.length);
    return measureBlock(space, compute.ints(from), compute.ints(to), distances, compute).slice();
  });
}
