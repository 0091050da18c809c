// Takes the place of state/connection.ts, and answers from the recording.
import type { Outcome } from '../../../src/analysis/protocol';
import type { TileRequest } from '../../../src/analysis/results';
import type * as real from '../../state/connection';
import { recording } from '../recording';

const NOT_RECORDED: Outcome = { failure: { kind: 'input', code: 'not-recorded', message: '' } };

export const ask = ((kind, params) =>
  Promise.resolve(
    kind === 'tile'
      ? { value: cutTile((params as { tile: TileRequest }).tile) }
      : (recording.replies[kind] ?? NOT_RECORDED),
  )) as typeof real.ask;

function cutTile({ top, left, step, cells }: TileRequest): Uint8Array {
  const whole = recording.picture!;
  const nearest = (first: number, i: number): number =>
    Math.min(whole.cells - 1, Math.floor((first + i * step) / whole.step));
  return Uint8Array.from(
    { length: cells * cells },
    (_, at) => whole.bytes[nearest(top, Math.floor(at / cells)) * whole.cells + nearest(left, at % cells)],
  );
}
