import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { RowName } from '../../../src/analysis/results';
import { LinkButton } from '../../controls/buttons';
import { rowTitle } from '../../format';
import { showReasons, showSimilarRows } from '../../state/navigation';

export function RowLink({ row }: { row: RowName }): VNode {
  return (
    <LinkButton title={t('Find similar rows')} onClick={() => showSimilarRows(row.row)}>
      {rowTitle(row)}
    </LinkButton>
  );
}

export function ReasonsLink({ row, children = rowTitle(row) }: { row: RowName; children?: string }): VNode {
  return (
    <LinkButton title={t('Show what is unusual about this row')} onClick={() => showReasons(row.row)}>
      {children}
    </LinkButton>
  );
}
