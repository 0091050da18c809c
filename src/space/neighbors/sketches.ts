import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { Measure, SKETCH_LEVELS, SKETCH_RADIUS } from '../../compute/kernels/layout';
import { defineTask } from '../../compute/task';
import { roundUpToEven } from '../../core/arrays';
import { sampleIndices, seededRandom } from '../../core/random';
import { quantileInPlace, sum } from '../../core/statistics';
import type { Points } from '../points';
import type { Space } from '../space';

/** Points rounded to 16 bits, which rule out most pairs cheaply. See kernels/sketch.ts. */
export interface Sketches {
  width: number;
  frame: Floats;
  panels: Ints;
}

const FRAME_SAMPLE = 500;

/** In few dimensions the tree leaves too little to screen. */
export function suitsSketches({ measure, points }: Space): boolean {
  return measure <= Measure.HalfSquared && points.stride > 4;
}

export function sketchPoints(points: Points, ruler: Floats, compute: Compute): Sketches {
  const { rowCount, values, stride, numberWidth, categories } = points;
  const sample = sampleIndices(seededRandom(0), rowCount, FRAME_SAMPLE);
  const frame = compute.floats(1 + stride);
  const folds = categories.map(({ levelCount }) => Math.min(levelCount, SKETCH_LEVELS));
  frame.set(folds, 1 + numberWidth);

  // Medians and a high quantile, because one wild row must not use up the 16 bits.
  const lengths = new Float64Array(sample.length).fill(
    sum(categories.map(({ mismatch }) => mismatch ** 2 / 2)),
  );
  const column = new Float64Array(sample.length);
  for (let slot = 0; slot < numberWidth; slot++) {
    sample.forEach((row, i) => (column[i] = values[row * stride + slot]));
    const center = (frame[1 + slot] = quantileInPlace(column, 0.5));
    sample.forEach((row, i) => (lengths[i] += (values[row * stride + slot] - center) ** 2));
  }
  frame[0] = SKETCH_RADIUS / (3 * Math.sqrt(quantileInPlace(lengths, 0.98)) || 1);

  const width = roundUpToEven(numberWidth + sum(folds));
  const panels = compute.ints(8 * Math.ceil(rowCount / 8) * compute.kernels.sketchWords(width));
  const sketches = { width, frame, panels };
  compute.parallel(sketchRows, { sketches, points, ruler }, rowCount, 8 * Math.ceil(50_000 / width));
  return sketches;
}

const sketchRows = defineTask(
  'sketches.rows',
  (work: { sketches: Sketches; points: Points; ruler: Floats }, { start, end }, compute) => {
    const { width, frame, panels } = work.sketches;
    compute.kernels.sketchPanels(
      work.ruler,
      frame,
      work.points.values,
      start,
      end,
      width,
      compute.floats(width),
      panels,
    );
  },
);
