// The columns that an export adds to the table, in the panel and on the command line.
import type { Table } from '../../table/table';
import type { AddedColumn } from '../../table/write';
import { nameClusters } from '../names/naming';
import { clusterTitles } from '../names/titles';
import type { Recipe } from '../recipe/recipe';
import { flagRows } from '../outliers/scoring';
import type { Session } from '../session';

export function clusterColumns(session: Session, recipe: Recipe): AddedColumn[] {
  const { stages } = session;
  const { labels } = stages.clusters(recipe).value;
  const { rows } = stages.prepared(recipe).value;
  const clusters = perTableRow(stages.table(recipe).value, rows, (row) => labels[row] + 1);
  const numbers = { name: 'cluster', values: clusters };
  if (!nameClusters(stages, recipe).names.some(Boolean)) return [numbers];
  const titles = clusterTitles(session, recipe);
  return [
    numbers,
    { name: 'cluster_name', values: clusters.map((cluster) => (cluster === null ? null : titles[cluster])) },
  ];
}

export function outlierColumns({ stages }: Session, recipe: Recipe): AddedColumn[] {
  const table = stages.table(recipe).value;
  const fitted = stages.scores(recipe).value;
  const { rows } = stages.prepared(recipe).value;
  const flagged = new Set(flagRows(fitted, recipe.outliers).rows);
  return [
    { name: 'outlier_score', values: perTableRow(table, rows, (row) => fitted.scores[row]) },
    { name: 'outlier', values: perTableRow(table, rows, (row) => Number(flagged.has(row))) },
  ];
}

/** One entry for each row of the table, from one for each row that takes part. */
export function perTableRow(
  { rowCount }: Table,
  rows: Int32Array,
  value: (position: number) => number,
): (number | null)[] {
  const all = new Array<number | null>(rowCount).fill(null);
  rows.forEach((row, position) => {
    const own = value(position);
    if (!Number.isNaN(own)) all[row] = own;
  });
  return all;
}
