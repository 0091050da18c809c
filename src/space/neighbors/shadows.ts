// In many columns a box rules out almost nothing, and is costly to test. The rows' shadows on a few principal axes
// are never farther apart than the rows are, so a tree may split and box those instead, and stay exact.
import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { Measure } from '../../compute/kernels/layout';
import { randomIndex, seededRandom } from '../../core/random';
import { orthonormalize } from '../eigen';
import { allocateRows, dotProducts, projectPoints, type Rows, transposed } from '../linear';
import { pointAt, type Points } from '../points';
import { euclideanSpace, type Space } from '../space';

/** What a tree splits and boxes: a point for each row of a space. */
export interface Shadows extends Pick<Space, 'points' | 'ruler'> {
  /** How much to widen a box, so that rounding never puts a row outside it. */
  margin: number;
}

const AXES = 16;
const SAMPLE = 256;
const ROUNDS = 3;
/** Below these, finding the axes costs more than it saves. */
const FEWEST_NUMBERS = 32;
const FEWEST_ROWS = 1000;
/** The axes are square to each other only up to rounding, so they are kept a little short. */
const AXIS_LENGTH = 1 - 1e-6;

export function ownShadows({ points, ruler }: Space): Shadows {
  return { points, ruler, margin: 0 };
}

/** For a tree of `rowCount` of the space's rows. Category codes are kept as they are. */
export function castShadows(space: Space, rowCount: number, compute: Compute): Shadows {
  const { points } = space;
  const { stride, numberWidth } = points;
  if (space.measure > Measure.HalfSquared || numberWidth < FEWEST_NUMBERS || rowCount < FEWEST_ROWS)
    return ownShadows(space);

  const directions = allocateRows(AXES + stride - numberWidth, stride, compute);
  compute.scratch(() => directions.values.set(principalAxes(points, compute)));
  for (let slot = numberWidth; slot < stride; slot++)
    directions.values[(AXES + slot - numberWidth) * stride + slot] = 1;
  const origin = compute.floats(pointAt(points, 0)).fill(0, numberWidth);
  const slots = { ...points, numberWidth: stride, categories: [] };
  const cast = {
    ...points,
    ...projectPoints(slots, origin, directions, compute),
    numberWidth: AXES,
    numberNames: Array<string>(AXES).fill(''),
  };
  return { points: cast, ruler: euclideanSpace(cast, compute).ruler, margin: roundingError(points, origin) };
}

/** Roughly, by a few rounds of subspace iteration. Any axes would be safe; good ones rule out more. */
function principalAxes(points: Points, compute: Compute): Floats {
  const steps = sampleSteps(points, compute);
  const columns = transposed(steps, steps.stride, compute);
  const axes = {
    ...steps,
    rowCount: AXES,
    values: compute.floats(steps.values.subarray(0, AXES * steps.stride)),
  };
  for (let round = 0; round < ROUNDS; round++) {
    const along = { rowCount: AXES, stride: SAMPLE, values: dotProducts(axes, steps, compute) };
    axes.values = dotProducts(along, columns, compute);
    orthonormalize(axes, compute);
  }
  // One pass leaves nearly dependent axes askew.
  orthonormalize(axes, compute);
  axes.values.forEach((value, i) => (axes.values[i] = AXIS_LENGTH * value));
  return axes.values;
}

/** The directions between the numbers of random pairs of rows. All are of length 1, so a wild row can't claim an axis. */
function sampleSteps({ rowCount, stride, numberWidth, values }: Points, compute: Compute): Rows {
  const random = seededRandom(0);
  const steps = allocateRows(SAMPLE, stride, compute);
  for (let i = 0; i < SAMPLE; i++) {
    const [from, to] = [stride * randomIndex(random, rowCount), stride * randomIndex(random, rowCount)];
    const step = steps.values.subarray(i * stride, i * stride + numberWidth);
    let squaredLength = 0;
    for (let slot = 0; slot < numberWidth; slot++)
      squaredLength += (step[slot] = values[to + slot] - values[from + slot]) ** 2;
    const length = Math.sqrt(squaredLength) || 1;
    for (let slot = 0; slot < numberWidth; slot++) step[slot] /= length;
  }
  return steps;
}

/** The most by which rounding can change the gap between two shadows along one axis. */
function roundingError({ stride, numberWidth, values }: Points, origin: Floats): number {
  let farthest = 0;
  for (let start = 0; start < values.length; start += stride) {
    let length = 0;
    for (let slot = 0; slot < numberWidth; slot++) length += Math.abs(values[start + slot] - origin[slot]);
    farthest = Math.max(farthest, length);
  }
  return 2 * numberWidth * Number.EPSILON * farthest;
}
