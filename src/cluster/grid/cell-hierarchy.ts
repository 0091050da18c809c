// STING's layers of cells. Each cell sums up those below it, so a query never looks at a row.
import { cellCount, coarserCell, type Lattice, placeOf, type Shape, visitBlock } from './lattice';

/** For each cell, the least and the greatest density of the bottom cells in it. */
export interface Layer {
  shape: Shape;
  least: Float64Array;
  greatest: Float64Array;
}

/** From the root, which is one cell, to the bottom. A cell has two children along each axis. */
export function buildHierarchy({ shape, values }: Lattice): Layer[] {
  const layers: Layer[] = [{ shape, least: values, greatest: values }];
  while (cellCount(layers[0].shape) > 1) layers.unshift(layerAbove(layers[0]));
  return layers;
}

function layerAbove(below: Layer): Layer {
  const shape = below.shape.map((cells) => Math.ceil(cells / 2)) as Shape;
  const least = new Float64Array(cellCount(shape)).fill(Infinity);
  const greatest = new Float64Array(least.length);
  for (let cell = 0; cell < below.least.length; cell++) {
    const parent = coarserCell(below.shape, cell, shape, 2);
    least[parent] = Math.min(least[parent], below.least[cell]);
    greatest[parent] = Math.max(greatest[parent], below.greatest[cell]);
  }
  return { shape, least, greatest };
}

/** The bottom cells of at least that density. The query goes down only where a cell's statistics leave doubt. */
export function relevantCells(layers: Layer[], density: number): { cells: number[]; visited: number } {
  const bottom = layers.length - 1;
  const isDense = (value: number): boolean => value > 0 && value >= density;
  const cells: number[] = [];
  let visited = 0;
  const visit = (depth: number, cell: number): void => {
    visited++;
    const { shape, least, greatest } = layers[depth];
    if (!isDense(greatest[cell])) return;
    const visitWithin = (lower: number, action: (inner: number) => void): void => {
      const size = 2 ** (lower - depth);
      visitBlock(
        layers[lower].shape,
        placeOf(shape, cell).map((place) => size * place),
        size,
        action,
      );
    };
    if (isDense(least[cell])) visitWithin(bottom, (inner) => cells.push(inner));
    else visitWithin(depth + 1, (child) => visit(depth + 1, child));
  };
  visit(0, 0);
  return { cells, visited };
}
