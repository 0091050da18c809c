import type { Notice } from '../../core/notice';

/** One entry a point. A large table gives a sample, plus its oddest rows. */
export interface MapResult {
  axes: [MapAxis, MapAxis];
  rows: Int32Array;
  x: Float32Array;
  y: Float32Array;
  clusters: Int32Array;
  flagged: Uint8Array;
  notices: Notice[];
}

export interface MapAxis {
  varianceShare: number;
  /** The columns that weigh most on the axis, largest first. */
  loadings: { column: string; loading: number }[];
}
