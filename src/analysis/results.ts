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
import type { ClusterProfile, TablePlot } from './clusters/results';

export type { MethodDescription, Reason };
export type * from './map/results';
export type * from './matrix/results';
export type * from './outliers/results';
export type * from './rows/results';
export type * from './teach/results';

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
