// What is shown about clusters beyond their sizes. The conventions are those of results.ts.
import type { DendrogramPlot, MethodPlot } from '../../cluster/plots';
import type { Notice } from '../../core/notice';
import type { ParameterValues } from '../../core/parameters';
import type { Agreement } from '../../evaluate/agreement';
import type { Condition } from '../../explain/conditions';
import type { Contrast } from '../../explain/contrasts';
import type { Profile } from '../../explain/profile';
import type { RowName } from '../results';

export type { Condition, Contrast };

/** What makes one cluster. */
export interface ClusterProfile extends Profile {
  /** The row nearest to the cluster's other rows. */
  typical: RowName;
}

/** A method's plot in the table's row numbers. A dendrogram's leaves have their rows' names too. */
export type TablePlot =
  | Exclude<MethodPlot, DendrogramPlot>
  | (Omit<DendrogramPlot, 'leaves'> & { leaves: (DendrogramPlot['leaves'][number] & RowName)[] });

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
  /** How many rows the methods ran on. `noise` counts among them. */
  rowCount: number;
  results: ComparedMethod[];
  /** Methods that don't suit this table, and why. */
  skipped: { method: string; reason: string }[];
  /** A few hundred rows on the map's axes. */
  thumbnail: { x: Float32Array; y: Float32Array };
  notices: Notice[];
}
