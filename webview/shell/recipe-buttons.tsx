import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { IconButton } from '../controls/buttons';
import { canRedo, canUndo, redo, undo } from '../state/history';
import { actOnRecipe, standing } from '../state/saving';

export function RecipeButtons(): VNode {
  const state = standing.value?.state;
  const isBehind = state === 'changed' || state === 'conflict';
  return (
    <div class="row recipe-buttons" role="group" aria-label={t('Recipe')} data-behind={isBehind}>
      <IconButton icon="discard" label={t('Undo change')} disabled={!canUndo.value} onClick={undo} />
      <IconButton icon="redo" label={t('Redo change')} disabled={!canRedo.value} onClick={redo} />
      <IconButton
        icon="save"
        label={isBehind ? t('Save Recipe (changed since it was saved)') : t('Save Recipe')}
        onClick={() => actOnRecipe('save')}
      />
    </div>
  );
}
