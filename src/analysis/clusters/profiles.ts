import { t } from '@vscode/l10n';
import { type MethodPlot, renumberPlot } from '../../cluster/plots';
import type { Compute } from '../../compute/compute';
import { groupByKey } from '../../core/arrays';
import type { Notice } from '../../core/notice';
import { formatCount } from '../../core/wording';
import { type Described, sampleForGroups } from '../../explain/group-sample';
import { profileGroups, withoutRule } from '../../explain/profile';
import { type ColumnRanking, rankColumns } from '../../explain/rank-columns';
import { typicalRows } from '../../explain/typical';
import { fitAxes } from '../../space/axes';
import type { Prepared } from '../../space/distance';
import { selectFeatures } from '../../space/features';
import type { Preparation } from '../../space/preparation';
import type { Space } from '../../space/space';
import { namedRow, rowName } from '../../table/cells';
import type { Table } from '../../table/table';
import type { ClusterProfile, TablePlot } from './results';
import type { FittedClusters } from './clusters';

/** Each rule is counted on every row, so only this many of the largest clusters get one. */
const MOST_RULES = 50;

/** The user's own columns in their own units, even where components or row scores took their place. */
export function ownColumns(
  table: Table,
  prepared: Prepared,
  preparation: Preparation,
  compute: Compute,
): Described {
  if (!preparation.varianceShare && !preparation.scaleRows) return prepared;
  const { columns, scaling } = selectFeatures(table, { ...preparation, scaleRows: false }, compute);
  return { rows: prepared.rows, axes: fitAxes(columns, prepared.rows, scaling, compute) };
}

export function profileClusters(
  table: Table,
  space: Space,
  described: Described,
  { labels, sizes, noiseName }: FittedClusters,
  compute: Compute,
): { profiles: ClusterProfile[]; notices: Notice[] } {
  const { profiles, sampledRows } = profileGroups(
    described,
    labels,
    Math.min(MOST_RULES, sizes.length),
    compute,
  );
  if (noiseName && sizes.length > 1 && labels.includes(-1)) {
    const amongClusters = rankAmongClusters(described, labels, profiles.length, compute);
    profiles.forEach((profile, i) => (profile.distinguishing = amongClusters.distinguishing(i)));
  }
  const notices: Notice[] = [];
  if (sampledRows < labels.length) {
    const message = t(
      'Clusters are described from a sample of {0} rows. Precision and coverage count every row.',
      formatCount(sampledRows),
    );
    notices.push({ code: 'profile-sample', message });
  }
  if (sizes.length > MOST_RULES)
    notices.push({
      code: 'rules-limited',
      message: t('Only the {0} largest clusters get a rule.', MOST_RULES),
    });
  return {
    profiles: typicalRows(space, described, groupByKey(labels, sizes.length), compute).map(
      (typical, cluster) => ({
        typical: namedRow(table, described.rows[typical]),
        ...(profiles.at(cluster) ?? withoutRule(sizes[cluster], labels.length)),
      }),
    ),
    notices,
  };
}

/** Against rows that were set apart as non-response, what marks every cluster out would be having answered. */
function rankAmongClusters(
  { axes, rows }: Described,
  labels: Int32Array,
  count: number,
  compute: Compute,
): ColumnRanking {
  const isClustered = (_: number, i: number): boolean => labels[i] >= 0;
  const clustered = { axes, rows: compute.ints(rows.filter(isClustered)) };
  return rankColumns(axes, sampleForGroups(clustered, labels.filter(isClustered), count), compute);
}

/** A method's plot, with the table's row numbers in place of the space's. */
export function plotInTable(plot: MethodPlot, table: Table, rows: Int32Array): TablePlot {
  const own = renumberPlot(plot, (row) => rows[row]);
  if (own.kind !== 'dendrogram') return own;
  return { ...own, leaves: own.leaves.map((leaf) => ({ ...leaf, name: rowName(table, leaf.row) })) };
}
