import './result.css';
import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { type Answer, paused } from '../../state/query';
import { FailureMessage } from './failure-message';

interface ResultProps<Value> {
  of: Answer<Value>;
  children: (value: Value) => ComponentChildren;
}

/** A result, or why there is none. The previous one stays, dimmed, until the new one arrives. */
export function Result<Value>({ of: { value, failure, pending }, children }: ResultProps<Value>): VNode {
  if (failure) return <FailureMessage failure={failure} />;
  if (value === undefined) {
    return (
      <div class="placeholder muted">
        {paused.value ? t('Cancelled. Resume to see this.') : t('Working…')}
      </div>
    );
  }
  return (
    <div class="result" aria-busy={pending}>
      {children(value)}
    </div>
  );
}
