import type { Notice } from '../../core/notice';

/** The similarity matrix, whose rows and columns are the table's rows, ordered by cluster. */
export interface MatrixResult {
  /** Changes whenever the tiles do. */
  id: string;
  size: number;
  /** Each cluster's run of positions, in order. */
  bands: { cluster: number; start: number; end: number }[];
  /** The distance that a tile's byte 255 stands for; 0 is distance 0. Larger ones are cut off. */
  farthest: number;
  /** The side of a tile that is quick to measure. */
  tileCells: number;
  /** The label column. `levels` are the first, which have a colour to themselves; numbers have none. */
  label?: { name: string; scale: ColumnScale; levels: string[]; levelCount: number };
  notices: Notice[];
}

/** The positions from `start` up to, but without, `end`. */
export interface PositionSpan {
  start: number;
  end: number;
}

/** Every `step`-th position of a span. */
export interface Stretch extends PositionSpan {
  step: number;
}

/** Where the tree joins the branch that ends at position `after` to the next. */
export interface Join {
  after: number;
  height: number;
}

/** A column of the table, with its mean and standard deviation. Categories without an order have NaN. */
export interface ColumnScale {
  index: number;
  center: number;
  spread: number;
}

/** A number, a date or a level; null for a missing cell. */
export type CellValue = number | string | null;

/** The columns of the table of values, with related ones side by side, and the parts of their scales. */
export interface ValueMatrixResult {
  names: string[];
  indices: Int32Array;
  centers: Float64Array;
  spreads: Float64Array;
  /** How high each column joins the next. */
  heights: Float64Array;
  hasLevels: boolean;
  notices: Notice[];
}

/** `cells` × `cells` bytes, row by row, for the positions `top + i * step` against `left + j * step`. */
export interface TileRequest {
  top: number;
  left: number;
  step: number;
  cells: number;
}

/** Column against column, with related columns side by side. */
export interface ColumnMatrixResult {
  measure: 'correlation' | 'nmi';
  columns: string[];
  /** Row by row: from -1 to 1 for correlation, from 0 to 1 for mutual information; NaN if unknown. */
  values: Float32Array;
  notices: Notice[];
}
