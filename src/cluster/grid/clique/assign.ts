// From clusters that overlap to one label a row.
import type { Compute } from '../../../compute/compute';
import { countKeys } from '../../../core/arrays';
import type { Connected } from './connect';
import type { CutColumn } from './intervals';
import { unitsOfRows } from './units';

export interface Assignment {
  labels: Int32Array;
  /** The columns of each label's subspace. */
  columnsOf: CutColumn[][];
  /** How many rows lie in more than one of the clusters. */
  shared: number;
}

/**
 * Goes through the subspaces in order, and gives a row to the first cluster that holds it. A cluster is left out
 * if half of its rows are taken, as it is then mostly another view of earlier ones, or if too few remain.
 */
export function assignRows(
  subspaces: Connected[],
  cuts: CutColumn[],
  rowCount: number,
  intervalsOf: (column: number) => Int32Array,
  minSize: number,
  compute: Compute,
): Assignment & { used: Connected[] } {
  const labels = new Int32Array(rowCount).fill(-1);
  const isShared = new Uint8Array(rowCount);
  const columnsOf: CutColumn[][] = [];
  const used = subspaces.filter((subspace) => {
    compute.checkpoint();
    const { columns, clusterOf } = subspace;
    const clusters = unitsOfRows(subspace, rowCount, intervalsOf);
    const free = new Int32Array(clusterOf.length);
    for (let i = 0; i < rowCount; i++) {
      if (clusters[i] < 0) continue;
      clusters[i] = clusterOf[clusters[i]];
      if (labels[i] < 0) free[clusters[i]]++;
    }
    const labelOf = countKeys(clusters, clusterOf.length).map((size, cluster) =>
      free[cluster] >= minSize && 2 * free[cluster] > size
        ? columnsOf.push(columns.map((column) => cuts[column])) - 1
        : -1,
    );
    if (labelOf.every((label) => label < 0)) return false;
    clusters.forEach((cluster, i) => {
      if (cluster < 0 || labelOf[cluster] < 0) return;
      if (labels[i] < 0) labels[i] = labelOf[cluster];
      else isShared[i] = 1;
    });
    return true;
  });
  return { labels, columnsOf, shared: countKeys(isShared, 2)[1], used };
}
