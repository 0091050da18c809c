import type { Compute } from '../../compute/compute';
import type { Ints } from '../../compute/kernels';
import { measureBlock } from '../../space/space';
import type { PairResult, TileRequest } from '../results';
import { describePair, type RowsInSpace } from '../viewing';

export interface Snapshot extends RowsInSpace {
  id: string;
  /** The space's row at each position of the matrix. */
  order: Ints;
  farthest: number;
}

/** Positions beyond the matrix's edge give 255. */
export function tile(
  { space, order, farthest }: Snapshot,
  { top, left, step, cells }: TileRequest,
  compute: Compute,
): Uint8Array {
  return compute.scratch(() => {
    const [down, across] = [top, left].map((first) => {
      const count = Math.max(0, Math.min(cells, Math.ceil((order.length - first) / step)));
      return compute.ints(Array.from({ length: count }, (_, i) => order[Math.floor(first + i * step)]));
    });
    const distances = measureBlock(space, down, across, compute.floats(down.length * across.length), compute);
    const shades = new Uint8ClampedArray(cells * cells).fill(255);
    for (let i = 0; i < down.length; i++) {
      for (let j = 0; j < across.length; j++)
        shades[i * cells + j] = (255 * distances[i * across.length + j]) / farthest;
    }
    return new Uint8Array(shades.buffer);
  });
}

export function pairAt(snapshot: Snapshot, top: number, left: number, compute: Compute): PairResult {
  const last = snapshot.order.length - 1;
  const [a, b] = [top, left].map(
    (position) => snapshot.order[Math.max(0, Math.min(last, Math.floor(position)))],
  );
  return describePair(snapshot, a, b, compute);
}
