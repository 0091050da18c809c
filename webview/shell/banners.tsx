import { useSignal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { LinkButton } from '../controls/buttons';
import { Icon } from '../controls/icon';
import { ask } from '../state/connection';
import { opening } from '../state/recipe';
import { actOnRecipe, standing } from '../state/saving';

/** Where the table or the recipe on disk is not what the panel shows. */
export function Banners(): VNode | null {
  const isDismissed = useSignal(false);
  if (!standing.value) return null;
  const { hasUnsavedEdits, state, fileName, fileProblem, storeProblem } = standing.value;
  const openFile = <LinkButton onClick={() => actOnRecipe('open')}>{t('Open the file')}</LinkButton>;
  return (
    <div class="banners" aria-live="polite">
      {hasUnsavedEdits && (
        <Banner
          text={t('{0} has unsaved edits. These results are for the file on disk.', opening.value.fileName)}
        >
          <LinkButton onClick={() => void ask('saveTable', {})}>{t('Save the table')}</LinkButton>
        </Banner>
      )}
      {state === 'conflict' && (
        <Banner
          text={t(
            '{0} and the recipe in this panel have both changed. The one that you pass over is kept as a backup file.',
            fileName,
          )}
        >
          <LinkButton onClick={() => actOnRecipe('useSaved')}>{t("Use the file's")}</LinkButton>
          <LinkButton onClick={() => actOnRecipe('saveOverConflict')}>{t("Save the panel's")}</LinkButton>
          {openFile}
        </Banner>
      )}
      {fileProblem && <Banner text={t('{0} It is left as it is.', fileProblem)}>{openFile}</Banner>}
      {storeProblem && !isDismissed.value && (
        <Banner
          text={t(
            "The recipe kept for this table can't be used. {0} It is left as it is, and your changes are kept apart from it.",
            storeProblem,
          )}
        >
          <LinkButton onClick={() => (isDismissed.value = true)}>{t('Dismiss')}</LinkButton>
        </Banner>
      )}
    </div>
  );
}

function Banner({ text, children }: { text: string; children: ComponentChildren }): VNode {
  return (
    <div class="banner">
      <Icon name="warning" />
      <p>
        <span>{text}</span>
        {children}
      </p>
    </div>
  );
}
