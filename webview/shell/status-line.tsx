import { effect, signal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Progress } from '../../src/analysis/protocol';
import { ShareBar } from '../charts/marks';
import { LinkButton } from '../controls/buttons';
import { Icon } from '../controls/icon';
import { formatCount } from '../format';
import { ask } from '../state/connection';
import { paused, unansweredCount } from '../state/query';
import { opening } from '../state/recipe';
import { table } from '../state/results';

export const progress = signal<Progress | undefined>(undefined);

effect(() => {
  if (unansweredCount.value === 0) progress.value = undefined;
});

export function StatusLine(): VNode {
  const isBusy = unansweredCount.value > 0;
  const { title = t('Working'), share = 0 } = progress.value ?? {};
  const [icon, text] = paused.value
    ? ['debug-pause', isBusy ? t('Cancelling…') : t('Cancelled')]
    : isBusy
      ? ['loading codicon-modifier-spin', `${title}…`]
      : ['check', t('Ready')];
  return (
    <footer class="row">
      <Icon name={icon} />
      <span role="status" class="clipped">
        {text}
      </span>
      {isBusy && !paused.value && (
        <span
          class="progress row"
          role="progressbar"
          aria-label={title}
          aria-valuenow={Math.round(share * 100)}
        >
          <ShareBar share={share} />
        </span>
      )}
      {(isBusy || paused.value) && (
        <LinkButton onClick={paused.value ? resume : cancel}>
          {paused.value ? t('Resume') : t('Cancel')}
        </LinkButton>
      )}
      <span class="grow clipped muted number">{fileSummary()}</span>
    </footer>
  );
}

function cancel(): void {
  paused.value = true;
  void ask('cancel', {});
}

function resume(): void {
  paused.value = false;
}

function fileSummary(): string {
  const { fileName } = opening.value;
  const { value } = table.answer.value;
  if (!value) return fileName;
  return t(
    '{0}: {1} rows × {2} columns',
    fileName,
    formatCount(value.rowCount),
    formatCount(value.columns.length),
  );
}
