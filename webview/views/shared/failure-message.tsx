import './failure-message.css';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Failure } from '../../../src/core/errors';
import { Button } from '../../controls/buttons';
import { Icon } from '../../controls/icon';
import { askAgain } from '../../state/query';
import { isAllAuto, resetRecipe } from '../../state/recipe';
import { EncodingPicker } from './encoding-picker';

export function FailureMessage({ failure }: { failure: Failure }): VNode {
  const code = failure.kind === 'input' ? failure.code : undefined;
  const canRetry = failure.kind !== 'input' || code === 'file';
  return (
    <div class="failure">
      <Icon name={failure.kind === 'fault' ? 'error' : 'warning'} />
      <div class="fields grow">
        <p role="alert">{failure.kind === 'cancelled' ? t('Cancelled') : failure.message}</p>
        {code === 'encoding' && <EncodingPicker />}
        {canRetry ? (
          <Button onClick={askAgain}>{t('Try again')}</Button>
        ) : (
          !isAllAuto.value && (
            <Button secondary onClick={resetRecipe}>
              {t('Reset the set-up to Auto')}
            </Button>
          )
        )}
      </div>
    </div>
  );
}
