import type { Compute } from '../compute/compute';
import type { Ints } from '../compute/kernels';
import { defineTask } from '../compute/task';
import type { Axis, CategoryAxis, NumberAxis } from './axes';
import { allocatePoints, type Points } from './points';
import { tame } from './scaling';

export interface Encoding {
  /** What a slot is multiplied by, given its column's weight. */
  factor: (weight: number) => number;
  /** The gap between two different categories, before weighting. */
  mismatch: number;
  /** Caps extreme numbers at their column's fence. */
  fenced?: boolean;
  /** Leaves NaN in a missing cell, and every category as a code. */
  keepGaps?: boolean;
}

interface Slot {
  axis: Axis;
  position: number;
  factor: number;
}

const CELLS_PER_BLOCK = 250_000;
/** A column is written for this many rows at a time, so that they stay in the cache for the next. */
const ROWS_PER_STRIP = 256;
const CHECKED_SLOTS = 256;

export function encodePoints(axes: Axis[], rows: Ints, encoding: Encoding, compute: Compute): Points {
  const { factor, mismatch, fenced = false, keepGaps = false } = encoding;
  // Two levels are simply two numbers, which suits every method and takes one coordinate, not two.
  const isCoded = (axis: Axis): axis is CategoryAxis => 'codes' in axis && (keepGaps || axis.levelCount > 2);
  const numbers = axes.filter((axis) => !isCoded(axis));
  const coded = axes.filter(isCoded);
  const points = allocatePoints(
    rows.length,
    numbers.map(({ column }) => column.name),
    coded.map(({ column, levelCount }) => ({
      name: column.name,
      levelCount,
      mismatch: mismatch * factor(column.weight),
    })),
    compute,
  );
  const slots: Slot[] = [
    ...numbers.map((axis, i) => ({
      axis,
      position: i,
      factor: factor(axis.column.weight) * ('codes' in axis ? mismatch : 1),
    })),
    ...coded.map((axis, i) => ({ axis, position: points.numberWidth + i, factor: 1 })),
  ];
  const blockSize = Math.max(ROWS_PER_STRIP, Math.ceil(CELLS_PER_BLOCK / points.stride));
  compute.parallel(encodeRows, { slots, rows, points, fenced, keepGaps }, rows.length, blockSize);
  return points;
}

interface Work {
  slots: Slot[];
  rows: Ints;
  points: Points;
  fenced: boolean;
  keepGaps: boolean;
}

const encodeRows = defineTask('encode.rows', (work: Work, block, compute) => {
  for (let start = block.start; start < block.end; start += ROWS_PER_STRIP) {
    const end = Math.min(block.end, start + ROWS_PER_STRIP);
    const strip = new Float64Array(end - start);
    for (const slot of work.slots) {
      if (slot.position % CHECKED_SLOTS === 0) compute.checkpoint();
      if ('codes' in slot.axis) writeCodes(slot.axis, slot, work, start, end);
      else writeNumbers(slot.axis, slot, work, start, strip);
    }
  }
});

function writeNumbers(
  axis: NumberAxis,
  { position, factor }: Slot,
  work: Work,
  start: number,
  cells: Float64Array,
): void {
  const end = start + cells.length;
  const { rows, points } = work;
  const { values, stride } = points;
  const { column, levelValues = [] } = axis;
  const { taming, center, spread, fence } = axis.scale;
  const fill = work.keepGaps ? NaN : axis.scale.fill;
  const low = work.fenced && fence ? fence[0] : -Infinity;
  const high = work.fenced && fence ? fence[1] : Infinity;
  // Plain loops over a strip keep every value an unboxed float.
  if ('values' in column) {
    const source = column.values;
    for (let i = start; i < end; i++) cells[i - start] = source[rows[i]];
  } else {
    const { codes } = column;
    for (let i = start; i < end; i++)
      cells[i - start] = codes[rows[i]] < 0 ? NaN : levelValues[codes[rows[i]]];
  }
  if (axis.missing > 0) for (let i = 0; i < cells.length; i++) if (Number.isNaN(cells[i])) cells[i] = fill;
  if (taming) for (let i = 0; i < cells.length; i++) cells[i] = tame(taming, cells[i]);
  for (let i = start; i < end; i++) {
    const tamed = cells[i - start];
    const capped = tamed < low ? low : tamed > high ? high : tamed;
    // Adding 0 turns -0 into 0, so that equal rows have equal bits.
    values[i * stride + position] = ((capped - center) / spread) * factor + 0;
  }
}

function writeCodes(
  { column, codes }: CategoryAxis,
  { position, factor }: Slot,
  work: Work,
  start: number,
  end: number,
): void {
  const { rows, points } = work;
  const absent = work.keepGaps ? NaN : codes[codes.length - 1];
  for (let i = start; i < end; i++) {
    const level = column.codes[rows[i]];
    points.values[i * points.stride + position] = (level < 0 ? absent : codes[level]) * factor;
  }
}
