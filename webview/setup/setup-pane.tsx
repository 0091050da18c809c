import './setup.css';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { LinkButton } from '../controls/buttons';
import { isAllAuto, resetRecipe } from '../state/recipe';
import { ColumnsSection } from './columns-section';
import { MethodSections } from './method-sections';
import { PreparationSection } from './preparation-section';
import { ReadingSection } from './reading-section';

export function SetupPane(): VNode {
  return (
    <>
      <ReadingSection />
      <MethodSections />
      <PreparationSection />
      <ColumnsSection />
      <p class="setup-end hint">
        {isAllAuto.value ? (
          t('Everything is on Auto. A change applies at once.')
        ) : (
          <LinkButton onClick={resetRecipe}>{t('Reset all to Auto')}</LinkButton>
        )}
      </p>
    </>
  );
}
