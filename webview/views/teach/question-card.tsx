import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Question } from '../../../src/analysis/results';
import { ShareBar } from '../../charts/marks';
import { KeyButton } from '../../controls/buttons';
import { ClippedName } from '../../controls/clipped-name';
import { isTyping } from '../../controls/toolkit';
import { formatCell, rowTitle } from '../../format';
import { useQuery } from '../../state/hooks';
import { question } from '../../state/results';
import { answer, canUndoLesson, undoLesson } from '../../state/teaching';
import { Result } from '../shared/result';
import { RowActions } from '../shared/row-marks';

export function QuestionCard(): VNode {
  const asked = useQuery(question);
  const shown = asked.value;
  const reply = (how: Parameters<typeof answer>[1]) => ({
    onClick: () => void (shown && answer(shown, how)),
    disabled: !shown,
  });
  const actions = [
    { shortcut: 'S', children: t('Same'), ...reply('same') },
    { shortcut: 'D', children: t('Different'), ...reply('different') },
    { shortcut: 'K', children: t('Skip'), secondary: true, ...reply('skip') },
    {
      shortcut: 'U',
      children: t('Undo'),
      secondary: true,
      onClick: undoLesson,
      disabled: !canUndoLesson.value,
    },
  ];

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // A key that is held down would answer questions unread.
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
      actions.find(({ shortcut }) => shortcut === event.key.toUpperCase())?.onClick();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [shown]);

  return (
    <section class="question" aria-label={t('Question')}>
      <div>
        <h1>{t('Do these two belong together?')}</h1>
        <p class="muted">{t('Each answer teaches Kindred what "similar" means to you.')}</p>
      </div>
      <div class="question-buttons">
        {actions.map((action) => (
          <KeyButton key={action.shortcut} {...action} />
        ))}
      </div>
      <Result of={asked}>
        {(value) => (value ? <TwoRows question={value} /> : <p>{t('There is no row left to ask about.')}</p>)}
      </Result>
    </section>
  );
}

function TwoRows({ question: { rows, cells } }: { question: Question }): VNode {
  const largest = Math.max(...cells.map(({ share }) => share)) || 1;
  return (
    <>
      <table class="data-table two-rows">
        <thead aria-live="polite">
          <tr>
            <th scope="col">{t('Column')}</th>
            {rows.map((row, i) => (
              <th key={i} scope="col" title={rowTitle(row)} aria-label={rowTitle(row)}>
                {rowTitle(row)}
                <RowActions row={row} />
              </th>
            ))}
            <th scope="col">{t('Difference')}</th>
          </tr>
        </thead>
        <tbody>
          {cells.map(({ column, values, share }) => {
            const differs = values[0] !== values[1];
            const isMarked = differs && share >= 1 / cells.length;
            return (
              <tr key={column} class={differs ? undefined : 'muted'}>
                <th scope="row" title={column}>
                  <ClippedName name={column} />
                </th>
                {values.map(formatCell).map((text, i) => (
                  <td key={i}>{isMarked ? <mark>{text}</mark> : text}</td>
                ))}
                <td>{differs ? <ShareBar share={share / largest} color="var(--odd)" /> : t('equal')}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="hint">{t('The cells that differ most are marked.')}</p>
    </>
  );
}
