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
