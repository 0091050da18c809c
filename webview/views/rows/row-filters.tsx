import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { ChoiceButton, LinkButton } from '../../controls/buttons';
import { FilterInput } from '../../controls/inputs';
import { Select } from '../../controls/select';
import { formatCount, rowsTitle } from '../../format';
import { clusterName } from '../../state/clusters';
import { clustering, outliers } from '../../state/results';
import { clearFilters, filterBy, filters, isFiltered, rowQuery } from '../../state/rows';
import { selection, selectMatching } from '../../state/selection';

const CLUSTERS_OFFERED = 200;

export function RowFilters({ total, rowCount }: { total?: number; rowCount: number }): VNode {
  const { text = '', flagged, among } = filters.value;
  return (
    <div class="choices row-filters">
      <FilterInput label={t('Filter rows')} value={text} onChange={(text) => filterBy({ text })} />
      <ClusterFilter />
      {outliers.answer.value.value && (
        <ChoiceButton chosen={Boolean(flagged)} onClick={() => filterBy({ flagged: !flagged })}>
          {t('Flagged')}
        </ChoiceButton>
      )}
      {selection.value && (
        <ChoiceButton
          chosen={Boolean(among)}
          onClick={() => filterBy({ among: among ? undefined : selection.value })}
        >
          {t('Selected')}
        </ChoiceButton>
      )}
      <div class="row">
        <span class="muted number" role="status">
          {isFiltered.value && total !== undefined
            ? t('{0} of {1} rows', formatCount(total), formatCount(rowCount))
            : rowsTitle(rowCount)}
        </span>
        {total !== 0 && (
          <LinkButton onClick={() => selectMatching(rowQuery.value.filter)}>
            {isFiltered.value ? t('Select all that match') : t('Select all')}
          </LinkButton>
        )}
        {isFiltered.value && <LinkButton onClick={clearFilters}>{t('Clear filters')}</LinkButton>}
      </div>
    </div>
  );
}

function ClusterFilter(): VNode | null {
  const { k = 0, noise = 0 } = clustering.answer.value.value ?? {};
  const clusters = Array.from({ length: Math.min(k, CLUSTERS_OFFERED) }, (_, i) => i + 1);
  if (noise > 0) clusters.push(0);
  if (clusters.length < 2) return null;
  return (
    <Select<number | undefined>
      label={t('Show the rows of')}
      value={filters.value.cluster}
      options={[
        { value: undefined, title: t('All groups') },
        ...clusters.map((cluster) => ({ value: cluster, title: clusterName(cluster) })),
      ]}
      onChange={(cluster) => filterBy({ cluster })}
    />
  );
}
