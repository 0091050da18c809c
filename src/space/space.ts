import type { Compute } from '../compute/compute';
import type { Floats, Ints } from '../compute/kernels';
import { Measure, RulerField } from '../compute/kernels/layout';
import { pointAt, type Points, selectPoints, slotNames } from './points';

/** Rows plus a distance. Plain data in shared memory, so that any thread can measure it. */
export interface Space {
  rowCount: number;
  /** What the distance is measured on, and how. */
  points: Points;
  measure: Measure;
  ruler: Floats;
  /** Whether the triangle inequality holds. */
  isMetric: boolean;
  /** The same rows for methods that take means. Euclidean distance on them resembles the space's own. */
  coordinates: Points;
  /** Where the points mix the columns, others that keep them apart, to share a distance out by. */
  byColumn?: Points;
}

export interface RulerOptions {
  order?: number;
  /** One a slot, in place of the categories' mismatches. */
  weights?: ArrayLike<number>;
  /** Gower's floors, one a slot, the hybrid distance's fields, or the relation distance's tables. */
  floors?: ArrayLike<number>;
  matrix?: Float32Array<SharedArrayBuffer>;
}

export function createRuler(
  { stride, numberWidth, categories }: Pick<Points, 'stride' | 'numberWidth' | 'categories'>,
  measure: Measure,
  { order = 2, weights, floors = [], matrix }: RulerOptions,
  compute: Compute,
): Floats {
  const ruler = compute.floats(RulerField.Weights + stride + Math.max(stride, floors.length));
  ruler[RulerField.Measure] = measure;
  ruler[RulerField.Stride] = stride;
  ruler[RulerField.NumberWidth] = numberWidth;
  ruler[RulerField.Order] = order;
  ruler[RulerField.MatrixAddress] = matrix?.byteOffset ?? 0;
  ruler[RulerField.MatrixSize] = Math.sqrt(matrix?.length ?? 0);
  categories.forEach(({ mismatch }, i) => (ruler[RulerField.Weights + numberWidth + i] = mismatch));
  ruler.set(weights ?? [], RulerField.Weights);
  ruler.set(floors, RulerField.Weights + stride);
  return ruler;
}

export function createSpace(
  points: Points,
  measure: Measure,
  options: RulerOptions,
  compute: Compute,
): Space {
  const ruler = createRuler(points, measure, options, compute);
  return { rowCount: points.rowCount, points, measure, ruler, isMetric: true, coordinates: points };
}

export function euclideanSpace(points: Points, compute: Compute): Space {
  return createSpace(points, Measure.Euclidean, {}, compute);
}

/** Some of the rows, in the order given, as a space of their own. */
export function subspace(space: Space, rows: ArrayLike<number>, compute: Compute): Space {
  const points = selectPoints(space.points, rows, compute);
  const shared = space.coordinates.values.byteOffset === space.points.values.byteOffset;
  const coordinates = shared ? points : selectPoints(space.coordinates, rows, compute);
  return { ...space, rowCount: rows.length, points, coordinates, byColumn: undefined };
}

/** Some of a space's rows: a list, or a run. */
export type RowSet = Ints | { start: number; end: number };

export function allRows({ rowCount }: Space): RowSet {
  return { start: 0, end: rowCount };
}

/** Fills `out` with a line for each row in `from`: its distance to each row in `to`. */
export function measureBlock(space: Space, from: RowSet, to: RowSet, out: Floats, compute: Compute): Floats {
  compute.kernels.distanceBlock(space.ruler, ...locate(space.points, from), ...locate(space.points, to), out);
  return out;
}

/** Fills `out` with one row's distance to each row in `to`. */
export function measureFrom(space: Space, row: number, to: RowSet, out: Floats, compute: Compute): Floats {
  return measureBlock(space, { start: row, end: row + 1 }, to, out, compute);
}

const SLOT_COSTS: Partial<Record<Measure, number>> = {
  [Measure.Relation]: 3,
  [Measure.Minkowski]: 16,
  [Measure.Gower]: 3,
  [Measure.Hybrid]: 3,
};

/** The work of measuring one pair, in Euclidean slots. Methods estimate from it whether a table is too large. */
export function pairCost({ measure, points }: Pick<Space, 'measure' | 'points'>): number {
  return (SLOT_COSTS[measure] ?? 1) * points.stride + 4;
}

/** How many rows can be measured against `count` others in a few milliseconds: a good size for a block. */
export function rowsPerBlock({ points }: Pick<Space, 'points'>, count: number): number {
  return Math.ceil(8_000_000 / (count * (points.stride + 4)));
}

/** Each column's share of the distance between two rows, largest first. Columns with none are left out. */
export function distanceShares(space: Space, a: number, b: number, compute: Compute): [string, number][] {
  return columnTerms(space, [[a, b]], compute).filter(([, share]) => share > 0);
}

/** Every column's share of the summed terms of some pairs' distances, largest first. */
export function columnTerms(space: Space, pairs: [number, number][], compute: Compute): [string, number][] {
  return compute.scratch(() => {
    // A stored distance has no terms, so it is explained by the coordinates that it was derived from.
    const standIn = space.measure === Measure.Stored ? space.coordinates : space.byColumn;
    const { points, ruler } = standIn ? euclideanSpace(standIn, compute) : space;
    const terms = compute.floats(points.stride);
    for (const [a, b] of pairs)
      compute.kernels.addSlotTerms(ruler, pointAt(points, a), pointAt(points, b), terms);
    const byColumn = new Map<string, number>();
    let total = 0;
    slotNames(points).forEach((name, slot) => {
      if (name === undefined) return;
      byColumn.set(name, (byColumn.get(name) ?? 0) + terms[slot]);
      total += terms[slot];
    });
    return [...byColumn]
      .map(([name, term]): [string, number] => [name, term / total || 0])
      .sort((x, y) => y[1] - x[1]);
  });
}

/** A set of rows as the kernel takes it: where the values start, the list or 0, and the count. */
function locate({ values, stride }: Points, rows: RowSet): [number, Ints | 0, number] {
  return 'start' in rows
    ? [values.byteOffset + 8 * stride * rows.start, 0, rows.end - rows.start]
    : [values.byteOffset, rows, rows.length];
}
