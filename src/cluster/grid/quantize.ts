import { countKeys } from '../../core/arrays';
import { cutRange, type Cuts, FEW_STEPS } from './bounds';
import type { GridFrame } from './frame';
import { cellCount, type Lattice, type Shape } from './lattice';

/** How many rows each cell holds. */
export interface Grid extends Lattice {
  /** Each row's cell, or -1 for a row beyond the grid. */
  cellOf: Int32Array;
}

/** The cells' widths and numbers, for `cells` along the longest axis. They are cubes, as far as the steps allow. */
function layout({ axes }: GridFrame, cells: number): Cuts[] {
  const side = Math.max(...axes.map(({ low, high }) => high - low)) / (cells - 1);
  return axes.map(({ low, high, step }) => {
    // Half a cell to spare at each end keeps the outermost rows off the edge. Whole steps bring their own.
    const spare = side >= FEW_STEPS * step ? side / 2 : 0;
    return cutRange(low - spare, high + spare, side, step);
  });
}

export function shapeOf(frame: GridFrame, cells: number): Shape {
  const [width = 1, height = 1, depth = 1] = layout(frame, cells).map(({ count }) => count);
  return [width, height, depth];
}

export function quantize(frame: GridFrame, cells: number): Grid {
  const cellOf = new Int32Array(frame.rowCount);
  let stride = 1;
  layout(frame, cells).forEach(({ start, width, count }, axis) => {
    const { values } = frame.axes[axis];
    for (let row = 0; row < cellOf.length; row++) {
      const place = Math.floor((values[row] - start) / width);
      cellOf[row] = cellOf[row] < 0 || place < 0 || place >= count ? -1 : cellOf[row] + stride * place;
    }
    stride *= count;
  });
  const shape = shapeOf(frame, cells);
  return { shape, values: new Float64Array(countKeys(cellOf, cellCount(shape))), cellOf };
}
