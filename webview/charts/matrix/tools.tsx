import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { ChoiceButton, IconButton } from '../../controls/buttons';
import { formatCount } from '../../format';
import { dragTool, type MatrixNavigation } from './navigation';
import type { Axes } from './viewport';

export function MatrixTools({
  navigation: { zoom, isWhole },
  selects,
}: {
  navigation: MatrixNavigation;
  selects: boolean;
}): VNode {
  const titles = { select: t('Select'), pan: t('Pan') };
  return (
    <span class="row matrix-tools" role="toolbar" aria-label={t('Matrix tools')}>
      {selects && (
        <span class="row" role="group" aria-label={t('What dragging does')}>
          {(['select', 'pan'] as const).map((tool) => (
            <ChoiceButton key={tool} chosen={dragTool.value === tool} onClick={() => (dragTool.value = tool)}>
              {titles[tool]}
            </ChoiceButton>
          ))}
        </span>
      )}
      <IconButton icon="zoom-in" label={t('Zoom in')} onClick={() => zoom(2)} />
      <IconButton icon="zoom-out" label={t('Zoom out')} disabled={isWhole} onClick={() => zoom(1 / 2)} />
      <IconButton icon="screen-full" label={t('Show all')} disabled={isWhole} onClick={() => zoom(0)} />
    </span>
  );
}

export function samplingNote({ down, across }: Axes, isSquare: boolean): string {
  const [rows, columns] = [down.step, across.step].map(formatCount);
  if (down.step === 1 && across.step === 1) return '';
  if (isSquare) return t('Sampled: 1 in {0} is drawn.', rows);
  if (across.step === 1) return t('Sampled: 1 row in {0} is drawn.', rows);
  if (down.step === 1) return t('Sampled: 1 column in {0} is drawn.', columns);
  return t('Sampled: 1 row in {0} and 1 column in {1} are drawn.', rows, columns);
}
