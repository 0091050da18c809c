// What the panel and the command line show. Plain data, and never as long as the table unless it says so.
// Rows count from 0 here; the shells add 1. Clusters count from 1, largest first, and 0 is noise.
import type { Structure, Verdict } from '../cluster/method';
import type { MethodDescription } from '../core/method';
import type { Notice } from '../core/notice';
import type { Description, ParameterValues } from '../core/parameters';
import type { Agreement } from '../evaluate/agreement';
import type { Reason } from '../explain/reasons';
import type { Scaling } from '../space/preparation';
import type { ColumnSummary } from '../table/summary';
import type { Dialect } from '../table/table';
import type { ClusterProfile, TablePlot } from './cluster-results';

export type { MethodDescription, Reason };
export type * from './outlier-results';
export type * from './teach-results';

export interface Catalog {
  clustering: MethodDescription[];
  outliers: MethodDescription[];
  distances: Description[];
}

/** A row, with its cell in the name column if there is one. */
export interface RowName {
  row: number;
  name?: string;
}

export interface TableResult {
  rowCount: number;
  dialect: Dialect;
  columns: ColumnSummary[];
  /** Numbers such as -999 that look like codes for a missing value. */
  suspectedMissing: string[];
  notices: Notice[];
}

export interface SpaceResult {
  /** What `auto` came to. */
  distance: string;
  scale: Scaling;
  /** The rows and columns that take part. */
  rowCount: number;
  columnCount: number;
  notices: Notice[];
}

export interface ClusterSummary extends ClusterProfile {
  size: number;
  silhouette: number | null;
}

export interface ClusteringResult {
  method: string;
  parameters: ParameterValues;
  k: number;
  /** With several clusters, `none` means that they are cuts through a continuum. */
  structure: Structure;
  verdict?: Verdict;
  plot?: TablePlot;
  clusters: ClusterSummary[];
  noise: number;
  noiseName?: string;
  quality: Record<'silhouette' | 'calinskiHarabasz' | 'daviesBouldin', number | null>;
  /** With the label column, if there is one. */
  agreement?: Agreement & { column: string };
  notices: Notice[];
}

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

/** Two rows, and each column's share of their distance, largest first. */
export interface PairResult {
  rows: [RowName, RowName];
  distance: number;
  shares: { column: string; share: number; values: [Reason['value'], Reason['value']] }[];
}

export interface SimilarResult {
  row: RowName;
  neighbors: PairResult[];
}

/** Column against column, with related columns side by side. */
export interface ColumnMatrixResult {
  measure: 'correlation' | 'nmi';
  columns: string[];
  /** Row by row: from -1 to 1 for correlation, from 0 to 1 for mutual information; NaN if unknown. */
  values: Float32Array;
  notices: Notice[];
}
