import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ListedRow, SortKey } from '../../../src/analysis/results';
import { Swatch } from '../../charts/marks';
import { Icon } from '../../controls/icon';
import { formatCount, formatIndex, formatMeasure } from '../../format';
import { clusterName } from '../../state/clusters';
import { revealRow } from '../../state/navigation';
import { rowQuery } from '../../state/rows';
import type { LoadedPage } from './paging';

export function isNumeric(by: SortKey, page: LoadedPage): boolean {
  return typeof by === 'number' ? page.fields[by - page.firstField]?.isNumeric : by !== 'cluster';
}

export function sortOrder(by: SortKey): 'ascending' | 'descending' | undefined {
  const { sort } = rowQuery.value;
  if (sort?.by !== by) return undefined;
  return sort.descending ? 'descending' : 'ascending';
}

export function Heading({ by, page }: { by: SortKey; page: LoadedPage }): VNode {
  const title =
    typeof by === 'number'
      ? page.fields[by - page.firstField]?.name
      : { row: t('Row'), cluster: t('Cluster'), score: t('Score') }[by];
  const order = sortOrder(by);
  return (
    <>
      <span class="clipped" title={title}>
        {title}
      </span>
      {order && <Icon name={order === 'ascending' ? 'arrow-up' : 'arrow-down'} />}
    </>
  );
}

export function Content({ by, row, page }: { by: SortKey; row: ListedRow; page: LoadedPage }): VNode | null {
  if (by === 'row') {
    return (
      <>
        {/* The keyboard has Enter for this, so it is no control of its own. */}
        <span class="to-line" title={t('Go to its line in the file')} onClick={() => revealRow(row.row)}>
          <Icon name="go-to-file" />
        </span>
        {formatCount(row.row + 1)}
      </>
    );
  }
  if (by === 'cluster') {
    return row.cluster === undefined ? null : (
      <>
        <Swatch cluster={row.cluster} />
        <Text text={clusterName(row.cluster)} />
      </>
    );
  }
  if (by === 'score') {
    return (
      <>
        {row.flagged && <span class="flag" role="img" aria-label={t('Flagged')} title={t('Flagged')} />}
        {row.score !== undefined && (Math.abs(row.score) < 100 ? formatIndex : formatMeasure)(row.score)}
      </>
    );
  }
  return <Text text={row.cells[by - page.firstField]} />;
}

function Text({ text }: { text?: string }): VNode {
  return (
    <span class="clipped" title={text}>
      {text}
    </span>
  );
}
