import './selection.css';
import { signal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { IconButton } from '../../controls/buttons';
import { Icon } from '../../controls/icon';
import { isTyping } from '../../controls/toolkit';
import { formatCount } from '../../format';
import { exportSelection } from '../../state/export';
import { useQuery } from '../../state/hooks';
import { describedSelection } from '../../state/results';
import { showSelectedRows } from '../../state/rows';
import { clearSelection, type Selection, selection } from '../../state/selection';
import { Result } from '../shared/result';
import { Description, ruleSentence } from './description';
import { MarkedPairs, markAsSame } from './mark-as-same';

const isOpen = signal(false);

export function SelectionBar(): VNode | null {
  return selection.value ? <Bar selected={selection.value} /> : null;
}

function clearOnEscape(event: KeyboardEvent): void {
  if (event.key === 'Escape' && !event.defaultPrevented && !isTyping(event)) clearSelection();
}

function Bar({ selected }: { selected: Selection }): VNode {
  const described = useQuery(describedSelection);
  useLayoutEffect(() => {
    addEventListener('keydown', clearOnEscape);
    return () => removeEventListener('keydown', clearOnEscape);
  }, []);
  const { count } = selected;
  const { value, failure } = described;
  const summary = failure && 'message' in failure ? failure.message : value && ruleSentence(value);
  return (
    <section class="selection-bar" aria-label={t('Selection')}>
      <div class="selection-line">
        <strong role="status">
          {count === 1 ? t('1 row selected') : t('{0} rows selected', formatCount(count))}
        </strong>
        <button
          type="button"
          class="row"
          aria-expanded={isOpen.value}
          onClick={() => (isOpen.value = !isOpen.value)}
        >
          <Icon name={isOpen.value ? 'chevron-down' : 'chevron-right'} />
          <span class="link">{t('What sets these apart')}</span>
          {!isOpen.value && (
            <span class="clipped" aria-busy={described.pending} title={summary}>
              {summary}
            </span>
          )}
        </button>
        <div class="row selection-actions">
          <IconButton text icon="table" label={t('Show in Rows')} onClick={showSelectedRows} />
          <IconButton text icon="export" label={t('Export')} onClick={exportSelection} />
          <IconButton
            text
            icon="link"
            label={t('Mark as same')}
            disabled={count < 2}
            onClick={() => markAsSame(selected)}
          />
          <IconButton text icon="close" label={t('Clear')} onClick={clearSelection} />
        </div>
      </div>
      <MarkedPairs selected={selected} />
      {isOpen.value && (
        <div class="selection-details" role="group" aria-label={t('What sets these apart')} tabIndex={0}>
          <Result of={described}>{(result) => <Description result={result} />}</Result>
        </div>
      )}
    </section>
  );
}
