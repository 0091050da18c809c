import './rows.css';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Icon } from '../../controls/icon';
import { useLookUp, useQuery } from '../../state/hooks';
import { clustering, outliers, table } from '../../state/results';
import { queryKey } from '../../state/rows';
import { Problem } from '../shared/problem';
import { Result } from '../shared/result';
import { columnsInSight, layOutColumns, padded, rowsInSight } from './geometry';
import { usePage } from './paging';
import { RowFilters } from './row-filters';
import { RowGrid } from './row-grid';
import { useScrolling } from './scrolling';

const ROW_STEP = 25;
const FIELD_STEP = 10;

export function RowsView(): VNode {
  return (
    <div class="rows-view">
      <Result of={useQuery(table)}>{({ rowCount }) => <Rows rowCount={rowCount} />}</Result>
    </div>
  );
}

function Rows({ rowCount }: { rowCount: number }): VNode {
  const [hasClusters, hasScores] = [!useQuery(clustering).failure, !useQuery(outliers).failure];
  const { value: letters } = useLookUp('fieldWidths', table.answer.value.pending ? undefined : {});
  const columns = useMemo(() => {
    const results = (['cluster', 'score'] as const).filter((_, i) => [hasClusters, hasScores][i]);
    return layOutColumns(rowCount, results, letters ?? []);
  }, [rowCount, hasClusters, hasScores, letters]);

  // The scrolling decides which page is asked for, and the page how far there is to scroll.
  const [total, setTotal] = useState(rowCount);
  const scrolling = useScrolling(total);
  const inSight = {
    positions: rowsInSight(total, scrolling.top, scrolling.height),
    columns: columnsInSight(columns, scrolling.left, scrolling.width),
  };
  const { length: ahead } = columns.leading;
  const fields = { start: inSight.columns.start - ahead, end: inSight.columns.end - ahead };
  const { page, failure } = usePage(padded(inSight.positions, ROW_STEP), padded(fields, FIELD_STEP));
  useLayoutEffect(() => setTotal(page?.total ?? rowCount), [page?.total, rowCount]);

  return (
    <>
      <RowFilters total={page?.total} rowCount={rowCount} />
      <Problem failure={failure} />
      <div class="row-grid-frame">
        <RowGrid columns={columns} scrolling={scrolling} inSight={inSight} page={page} />
        {!failure && page?.queryKey !== queryKey.value && <Icon name="loading codicon-modifier-spin" />}
        {page?.total === 0 && <p class="muted">{t('No row matches.')}</p>}
      </div>
    </>
  );
}
