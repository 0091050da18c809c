import { taskSeed } from '../../core/random';

const STREAMS = { x: 1, y: 2, sample: 3 };

/** A random number in [0, 1) that belongs to a row, so that it stays put and stays shown as the view changes. */
export function rowDraw(row: number, purpose: keyof typeof STREAMS): number {
  return (taskSeed(STREAMS[purpose], row) >>> 0) / 2 ** 32;
}
