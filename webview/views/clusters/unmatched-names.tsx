import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { IconButton } from '../../controls/buttons';
import { forgetName, unmatchedNames } from '../../state/names';

export function UnmatchedNames(): VNode | null {
  if (unmatchedNames.value.length === 0) return null;
  return (
    <div class="row unmatched-names hint" role="group" aria-label={t('Names without a cluster')}>
      {t('These names fit none of the present clusters. They are kept, and return when their clusters do:')}
      {unmatchedNames.value.map((name) => (
        <span key={name} class="row">
          <strong>{name}</strong>
          <IconButton icon="close" label={t('Forget the name {0}', name)} onClick={() => forgetName(name)} />
        </span>
      ))}
    </div>
  );
}
