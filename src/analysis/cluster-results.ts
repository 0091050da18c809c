// What is shown about clusters beyond their sizes. The conventions are those of results.ts.
import type { Notice } from '../core/notice';
import type { ParameterValues } from '../core/parameters';
import type { Agreement } from '../evaluate/agreement';
import type { RowName } from './results';

/** What makes one cluster. */
export interface ClusterProfile {
  /** The row nearest to the cluster's other rows. */
  typical: RowName;
  /** Up to three conditions in original units, as a phrase; empty if none describes the cluster. */
  rule: string;
  conditions: Condition[];
  /** Of the rows that meet the rule, the share in the cluster; and of the cluster, the share that meets it. */
  precision: number;
  coverage: number;
  /** The columns that set it apart, the strongest first. */
  distinguishing: Contrast[];
}

export interface Condition {
  column: string;
  text: string;
  /** Inclusive. A date is ISO text. */
  from?: number | string;
  to?: number | string;
  levels?: string[];
}

/** One column inside a cluster, against all other rows. */
export interface Contrast {
  column: string;
  /** Cohen's d for a number, and Cohen's h for the level in `level`. Positive if higher or commoner inside. */
  effect: number;
  level?: string;
  /** Medians in original units, or the shares of the level. */
  inside: number | string;
  outside: number | string;
  /** Shares of rows in the same bins or levels. `bins` names each level, or the two ends of the range. */
  distribution: { bins: string[]; inside: number[]; outside: number[] };
}

/** A figure that judges a partition. Null where it is undefined. */
export interface Criterion {
  id: string;
  title: string;
  summary: string;
  better: 'higher' | 'lower';
  value: number | null;
}

export interface ClusterDetails {
  criteria: Criterion[];
  /** For each cluster, its rows' silhouettes in falling order, thinned to at most 200. */
  silhouettes: number[][];
  /** Tables of cluster against cluster, for the largest 30. */
  between: Record<'minimum' | 'maximum' | 'average' | 'centroid', number[][]>;
  notices: Notice[];
}

/** Adjusted Rand indices between the result and what the same method gives on changed data. */
export interface StabilityResult {
  resampled: number;
  /** Lowest first: the columns that the result leans on most. */
  withoutColumn: { column: string; ari: number }[];
  notices: Notice[];
}

/** Criteria over the number of clusters. Each curve has a value for each entry of `ks`. */
export interface SweepResult {
  method: string;
  ks: number[];
  curves: (Omit<Criterion, 'value'> & { values: (number | null)[]; bestK: number | null })[];
  notices: Notice[];
}

export interface ComparedMethod {
  method: string;
  /** Adopting the row means running `method` with these. */
  parameters: ParameterValues;
  k: number;
  noise: number;
  quality: {
    silhouette: number | null;
    calinskiHarabasz: number | null;
    daviesBouldin: number | null;
    dbcv: number | null;
  };
  stability: number | null;
  agreement?: Agreement;
  milliseconds: number;
  /** The cluster of each of the thumbnail's points. */
  thumbnail: Int32Array;
}

export interface CompareResult {
  results: ComparedMethod[];
  /** Methods that don't suit this table, and why. */
  skipped: { method: string; reason: string }[];
  /** A few hundred rows on the map's axes. */
  thumbnail: { x: Float32Array; y: Float32Array };
  notices: Notice[];
}
