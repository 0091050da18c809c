import type { Notice } from '../../core/notice';

export type Projection = { kind: 'pca' | 'mds' | 'umap' } | { kind: 'columns'; x: string; y: string };
export type Coloring = { kind: 'cluster' | 'score' } | { kind: 'column'; column: string };

export type Range = [from: number, to: number];
/** A rectangle of the map, in its axes' units. */
export type Region = [x: Range, y: Range];
export type Corner = [x: number, y: number];

export interface MapResult {
  projection: Projection;
  coloring: Coloring;
  axes: [MapAxis, MapAxis];
  /** The smallest that holds every row. */
  region: Region;
  /** PCA's longest arrows, longest first. Only their directions and relative lengths mean anything. */
  loadings: Loading[];
  legend: LegendEntry[];
  points: MapPoints;
  notices: Notice[];
}

/** One entry a point. Of many rows it is a sample. */
export interface MapPoints {
  /** How many rows they stand for. */
  total: number;
  rows: Int32Array;
  x: Float64Array;
  y: Float64Array;
  clusters: Int32Array;
  /** Indices into the legend. */
  entries: Int32Array;
  flagged: Uint8Array;
}

export interface MapAxis {
  title: string;
  /** Left out where the numbers mean nothing. Dates are milliseconds, and level i lies around i. */
  units?: 'number' | 'date' | string[];
}

export interface Loading {
  title: string;
  x: number;
  y: number;
}

/** What one colour means. A band's `height` runs from 0 for the lowest to 1 for the highest. */
export type Shade =
  | { kind: 'cluster'; cluster: number }
  | { kind: 'level'; level: string }
  | { kind: 'band'; from: number | string; to: number | string; height: number }
  | { kind: 'other' | 'missing' };

export type LegendEntry = Shade & { count: number };
