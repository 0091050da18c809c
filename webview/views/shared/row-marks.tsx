import './row-marks.css';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { RowName } from '../../../src/analysis/results';
import { IconButton } from '../../controls/buttons';
import { Icon } from '../../controls/icon';
import { rowTitle } from '../../format';
import { revealRow } from '../../state/navigation';
import { isSelected, selectRows } from '../../state/selection';

/** Whether the row is selected, which a click changes, and the way to its line. */
export function RowActions({ row }: { row: RowName }): VNode {
  const selected = isSelected(row.row);
  return (
    <span class="row-actions">
      <IconButton
        icon={selected ? 'pass-filled' : 'circle-large'}
        label={t('Select {0}', rowTitle(row))}
        pressed={selected}
        onClick={() => selectRows([row.row], 'toggle')}
      />
      <IconButton
        icon="go-to-file"
        label={t('Go to the line of {0}', rowTitle(row))}
        onClick={() => revealRow(row.row)}
      />
    </span>
  );
}

/** For where there is no room for a control. */
export function SelectedMark({ row }: { row: number }): VNode | null {
  return isSelected(row) ? (
    <span class="selected-mark" role="img" aria-label={t('Selected')} title={t('Selected')}>
      <Icon name="pass-filled" />
    </span>
  ) : null;
}
