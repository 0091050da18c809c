import { t } from '@vscode/l10n';
import { countKeys, largest } from '../../core/arrays';
import { InputError } from '../../core/errors';
import type { Notice } from '../../core/notice';
import { formatCount } from '../../core/wording';
import { profileGroups } from '../../explain/profile';
import { ownColumns } from '../clusters/profiles';
import type { Recipe } from '../recipe/recipe';
import { countRows, positionsAmong, type RowBits } from '../selection';
import type { Stages } from '../stages';
import type { SelectionResult } from './results';

const CLUSTERS_LISTED = 8;

/** What sets some rows apart from the others, found as for a cluster. */
export function describeSelection(
  stages: Stages,
  recipe: Recipe,
  selected: RowBits,
  withClusters: boolean,
): SelectionResult {
  const { compute } = stages;
  const [table, prepared] = [stages.table(recipe).value, stages.prepared(recipe).value];
  const positions = positionsAmong(selected, prepared.rows);
  if (positions.length === 0)
    throw new InputError('row-left-out', t('None of the selected rows takes part in the analysis.'));
  const labels = new Int32Array(prepared.rows.length).fill(-1);
  for (const position of positions) labels[position] = 0;
  const { profiles, sampledRows } = compute.scratch(() =>
    profileGroups(ownColumns(table, prepared, recipe.preparation, compute), labels, 1, compute),
  );

  const notices: Notice[] = [];
  const leftOut = countRows(selected) - positions.length;
  if (leftOut > 0) {
    const message = t(
      'Selected rows that take no part in the analysis are not described: {0}.',
      formatCount(leftOut),
    );
    notices.push({ code: 'rows-left-out', message });
  }
  if (sampledRows < labels.length) {
    const message = t(
      'The selection is described from a sample of {0} rows. Precision and coverage count every row.',
      formatCount(sampledRows),
    );
    notices.push({ code: 'profile-sample', message });
  }
  return { ...profiles[0], clusters: withClusters ? clustersOf(stages, recipe, positions) : [], notices };
}

function clustersOf(stages: Stages, recipe: Recipe, positions: Int32Array): SelectionResult['clusters'] {
  const { labels, sizes } = stages.clusters(recipe).value;
  const counts = countKeys(
    positions.map((position) => labels[position] + 1),
    sizes.length + 1,
  );
  return largest(counts, CLUSTERS_LISTED)
    .map((cluster) => ({ cluster, count: counts[cluster] }))
    .filter(({ count }) => count > 0);
}
