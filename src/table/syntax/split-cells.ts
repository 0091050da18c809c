import type { Compute } from '../../compute/compute';
import type { Block } from '../../compute/task';
import type { Source } from '../table';
import { windowOn } from './window';

/** Some rows' cells, row by row, in memory that lasts as long as the enclosing scope. */
export interface SplitCells {
  bytes: Uint8Array;
  width: number;
  /** NaN for a cell that is not a plain number. */
  numbers: Float64Array;
  /** For such a cell, a number that it shares with all that are typed alike. 0 is an empty one. */
  spellings: Int32Array;
  spellingCount: number;
  /** Where in `bytes` each spelling starts and ends. */
  bounds: Int32Array;
  /** A `RowShape` a row. */
  shapes: Int32Array;
}

/** `decimals` has each field's decimal mark, or nothing if no plain numbers are looked for in it. */
export function splitCells(
  source: Source,
  { start, end }: Block,
  decimals: (string | undefined)[],
  compute: Compute,
): SplitCells {
  const { rowStarts, delimiter } = source;
  const [rowCount, width] = [end - start, decimals.length];
  const bytes = windowOn(source.bytes, rowStarts[start], rowStarts[end], compute);
  const starts = compute.ints(rowCount);
  for (let i = 0; i < rowCount; i++) starts[i] = rowStarts[start + i] - rowStarts[start];
  const marks = compute.ints(width);
  // The kernel would take such a separator for part of a number.
  if (!/[-+\de]/i.test(delimiter)) for (let i = 0; i < width; i++) marks[i] = decimals[i]?.charCodeAt(0) ?? 0;

  const cellCount = rowCount * width;
  const mask = 2 ** Math.ceil(Math.log2(1.25 * cellCount)) - 1;
  const numbers = compute.floats(cellCount);
  const [spellings, bounds, slots, shapes] = [cellCount, 2 * cellCount + 2, mask + 2, rowCount].map(
    (length) => compute.ints(length),
  );
  const separator = delimiter.charCodeAt(0);
  compute.kernels.splitCells(
    bytes,
    bytes.length,
    starts,
    rowCount,
    separator,
    marks,
    width,
    numbers,
    spellings,
    bounds,
    slots,
    mask,
    shapes,
  );
  return { bytes, width, numbers, spellings, spellingCount: slots[mask + 1] + 1, bounds, shapes };
}
