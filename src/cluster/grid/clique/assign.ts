// From clusters that overlap to one label a row.
import type { Compute } from '../../../compute/compute';
import { countKeys, groupByKey, membersOf } from '../../../core/arrays';
import { sum } from '../../../core/statistics';
import { clustersOfRows, type Connected, BULK_SHARE } from './connect';
import type { CutColumn } from './intervals';

export interface Assignment {
  labels: Int32Array;
  /** The columns that set each label apart. A label that was split has no rows left. */
  columnsOf: CutColumn[][];
  /** How many rows lie in more than one of the clusters. */
  shared: number;
}

/**
 * Goes through the subspaces in order, and gives a row to the first cluster that holds it. A cluster is left out
 * if half of its rows are taken, as it is then mostly another view of earlier ones, or if too few remain. Groups that
 * coincide in one subspace may lie apart in the next, which then splits them.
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
  const newLabel = (columns: CutColumn[]): number =>
    columnsOf.push(cuts.filter((cut) => columns.includes(cut))) - 1;

  const claim = (clusters: Int32Array, count: number, columns: CutColumn[]): void => {
    const free = countKeys(
      clusters.map((cluster, i) => (labels[i] < 0 ? cluster : -1)),
      count,
    );
    const labelOf = countKeys(clusters, count).map((size, cluster) =>
      free[cluster] >= minSize && 2 * free[cluster] > size ? newLabel(columns) : -1,
    );
    clusters.forEach((cluster, i) => {
      if (cluster < 0 || labelOf[cluster] < 0) return;
      if (labels[i] < 0) labels[i] = labelOf[cluster];
      else isShared[i] = 1;
    });
  };

  const split = (clusters: Int32Array, count: number, columns: CutColumn[]): void => {
    const groups = groupByKey(labels, columnsOf.length);
    [...columnsOf].forEach((earlier, label) => {
      const members = membersOf(groups, label);
      const sizes = countKeys(
        members.map((i) => clusters[i]),
        count,
      );
      const parts = sizes.filter((size) => size >= minSize);
      if (parts.length < 2 || sum(parts) < BULK_SHARE * members.length) return;
      const labelOf = sizes.map((size) => (size >= minSize ? newLabel([...earlier, ...columns]) : -1));
      for (const i of members) labels[i] = clusters[i] < 0 ? -1 : labelOf[clusters[i]];
    });
  };

  const used = subspaces.filter((subspace) => {
    compute.checkpoint();
    const before = columnsOf.length;
    const columns = subspace.columns.map((column) => cuts[column]);
    const clusters = clustersOfRows(subspace, cuts, rowCount, intervalsOf);
    if (subspace.isParted) split(clusters, subspace.units.length, columns);
    claim(clusters, subspace.units.length, columns);
    return columnsOf.length > before;
  });
  return { labels, columnsOf, shared: countKeys(isShared, 2)[1], used };
}
