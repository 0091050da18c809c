// A number for each cell of a box, and the ways to walk and filter it.

/** Cells along each axis; 1 along those that are not in use. The first axis runs fastest. */
export type Shape = [number, number, number];

export interface Lattice {
  shape: Shape;
  values: Float64Array;
}

/** Output i is the sum of `taps` times the inputs from `step` × i + `first` on. */
export interface Filter {
  taps: number[];
  first: number;
  step: number;
}

export function cellCount([width, height, depth]: Shape): number {
  return width * height * depth;
}

export function placeOf([width, height]: Shape, cell: number): Shape {
  return [cell % width, Math.floor(cell / width) % height, Math.floor(cell / (width * height))];
}

/** The cell of a coarser lattice that holds this one, if `factor` cells make one along each axis. */
export function coarserCell(fine: Shape, cell: number, [width, height]: Shape, factor: number): number {
  const [x, y, z] = placeOf(fine, cell);
  return Math.floor(x / factor) + width * (Math.floor(y / factor) + height * Math.floor(z / factor));
}

/** Visits the cells from `corner` up to `size` further along each axis, as far as the lattice goes. */
export function visitBlock(
  shape: Shape,
  corner: number[],
  size: number,
  visit: (cell: number) => void,
): void {
  const [width, height, depth] = shape;
  const [left, top, front] = corner;
  for (let z = Math.max(0, front); z < Math.min(depth, front + size); z++)
    for (let y = Math.max(0, top); y < Math.min(height, top + size); y++)
      for (let x = Math.max(0, left); x < Math.min(width, left + size); x++)
        visit(x + width * (y + height * z));
}

/** Visits a cell and all that touch it, if only at a corner. */
export function visitAround(shape: Shape, cell: number, visit: (cell: number) => void): void {
  const [x, y, z] = placeOf(shape, cell);
  visitBlock(shape, [x - 1, y - 1, z - 1], 3, visit);
}

/** Filters along each axis in use. Beyond the edges there are zeros. */
export function filtered(lattice: Lattice, filter: Filter): Lattice {
  return [0, 1, 2].reduce(
    (result, axis) => (result.shape[axis] > 1 ? filteredAlong(result, axis, filter) : result),
    lattice,
  );
}

function filteredAlong({ shape, values }: Lattice, axis: number, { taps, first, step }: Filter): Lattice {
  const length = shape[axis];
  const newLength = Math.ceil(length / step);
  const stride = shape.slice(0, axis).reduce((product, cells) => product * cells, 1);
  const lineCount = values.length / (length * stride);
  const result = new Float64Array(lineCount * newLength * stride);
  for (let line = 0; line < lineCount; line++) {
    for (let i = 0; i < newLength; i++) {
      const start = step * i + first;
      const to = (line * newLength + i) * stride;
      for (let source = Math.max(0, start); source < Math.min(length, start + taps.length); source++) {
        const from = (line * length + source) * stride;
        for (let j = 0; j < stride; j++) result[to + j] += taps[source - start] * values[from + j];
      }
    }
  }
  return { shape: shape.map((cells, i) => (i === axis ? newLength : cells)) as Shape, values: result };
}
