import type { Compute } from '../../compute/compute';
import { groupByKey, type Groups, indicesWhere, membersOf } from '../../core/arrays';
import { sum } from '../../core/statistics';
import { allRows, measureFrom, type Space } from '../../space/space';

/** Rows that stand for their clusters, with every row's nearest two. */
export interface Medoids {
  rows: Int32Array;
  /** Each row's nearest medoid, as an index into `rows`, and the distance to it. */
  labels: Int32Array;
  nearest: Float64Array;
  /** The same for its second nearest: -1 and Infinity if there is only one. */
  secondLabels: Int32Array;
  second: Float64Array;
}

export function assignToMedoids(space: Space, rows: Int32Array, compute: Compute): Medoids {
  const medoids = {
    rows: rows.slice(),
    labels: new Int32Array(space.rowCount).fill(-1),
    nearest: new Float64Array(space.rowCount).fill(Infinity),
    secondLabels: new Int32Array(space.rowCount).fill(-1),
    second: new Float64Array(space.rowCount).fill(Infinity),
  };
  for (let medoid = 0; medoid < rows.length; medoid++) offerToAll(space, medoids, medoid, compute);
  return medoids;
}

/** What PAM makes small: the sum of each row's distance to its medoid. */
export function totalDistance({ nearest }: Medoids): number {
  return sum(nearest);
}

/** With missing cells two different rows can be no distance apart, and each medoid still keeps its cluster. */
export function clusterLabels({ rows, labels }: Pick<Medoids, 'rows' | 'labels'>): Int32Array {
  const own = labels.slice();
  rows.forEach((row, medoid) => (own[row] = medoid));
  return own;
}

/** The rows of each medoid, nearest first. */
export function outwardClusters({ rows, labels, nearest }: Medoids): Groups {
  const clusters = groupByKey(labels, rows.length);
  rows.forEach((_, medoid) => membersOf(clusters, medoid).sort((a, b) => nearest[a] - nearest[b]));
  return clusters;
}

/** Puts `row` in a medoid's place. Only rows that had it among their two look at all medoids again. */
export function replaceMedoid(
  space: Space,
  medoids: Medoids,
  medoid: number,
  row: number,
  compute: Compute,
): void {
  const { rows, labels, nearest, secondLabels, second } = medoids;
  const bereft = indicesWhere(space.rowCount, (i) => labels[i] === medoid || secondLabels[i] === medoid);
  rows[medoid] = row;
  offerToAll(space, medoids, medoid, compute);
  for (const each of bereft) nearest[each] = second[each] = Infinity;
  compute.scratch(() => {
    const [list, distances] = [compute.ints(bereft), compute.floats(bereft.length)];
    rows.forEach((from, label) => {
      compute.checkpoint();
      measureFrom(space, from, list, distances, compute);
      for (let i = 0; i < bereft.length; i++) offer(medoids, bereft[i], label, distances[i]);
    });
  });
}

function offerToAll(space: Space, medoids: Medoids, medoid: number, compute: Compute): void {
  compute.checkpoint();
  compute.scratch(() => {
    const distances = compute.floats(space.rowCount);
    measureFrom(space, medoids.rows[medoid], allRows(space), distances, compute);
    for (let row = 0; row < space.rowCount; row++) offer(medoids, row, medoid, distances[row]);
  });
}

function offer(medoids: Medoids, row: number, medoid: number, distance: number): void {
  const { labels, nearest, secondLabels, second } = medoids;
  if (distance < nearest[row]) {
    secondLabels[row] = labels[row];
    second[row] = nearest[row];
    labels[row] = medoid;
    nearest[row] = distance;
  } else if (distance < second[row]) {
    secondLabels[row] = medoid;
    second[row] = distance;
  }
}
