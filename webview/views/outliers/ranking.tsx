import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { OutlierResult, OutlierRow } from '../../../src/analysis/results';
import { ARROWS } from '../../charts/arrows';
import { formatCount, formatMeasure, rowTitle } from '../../format';
import { pickedRow, revealRow } from '../../state/navigation';
import { explainedRow } from '../../state/results';
import { selectRows } from '../../state/selection';
import { SelectedMark } from '../shared/row-marks';
import { Topic } from '../shared/topic';
import { rowSentence } from './sentences';

export function Ranking({ result: { top, flaggedCount } }: { result: OutlierResult }): VNode {
  const selected = top.findIndex(({ row }) => row === explainedRow.value);
  const hint =
    flaggedCount > top.length
      ? t('The {0} oddest of the {1} flagged rows.', top.length, formatCount(flaggedCount))
      : flaggedCount > 0
        ? t('Flagged rows have a dot.')
        : t('None of these is flagged.');

  function onKeyDown(event: KeyboardEvent, rank: number): void {
    if (event.key === 'Enter') revealRow(top[rank].row);
    else if (event.key === ' ') selectRows([top[rank].row], 'toggle');
    else return step(event, rank);
    event.preventDefault();
  }
  function step(event: KeyboardEvent, from: number): void {
    const to = from + (ARROWS[event.key]?.down ?? 0);
    if (to === from || !top[to]) return;
    event.preventDefault();
    pickedRow.value = top[to].row;
    ((event.currentTarget as HTMLElement).parentElement?.children[to] as HTMLElement).focus();
  }
  return (
    <Topic title={t('Highest scores')} hint={hint}>
      <div class="ranking" role="listbox" aria-label={t('Ranking')}>
        {top.map((row, rank) => (
          <div
            key={row.row}
            role="option"
            aria-selected={rank === selected}
            tabIndex={rank === Math.max(0, selected) ? 0 : -1}
            onClick={() => (pickedRow.value = row.row)}
            onKeyDown={(event) => onKeyDown(event, rank)}
            onDblClick={() => revealRow(row.row)}
          >
            <Entry row={row} />
          </div>
        ))}
      </div>
    </Topic>
  );
}

function Entry({ row }: { row: OutlierRow }): VNode {
  const sentence = rowSentence(row);
  return (
    <>
      {row.flagged ? <span class="mark value" role="img" aria-label={t('Flagged')} /> : <span />}
      <span class="row">
        <span class="clipped" title={rowTitle(row)}>
          {rowTitle(row)}
        </span>
        <SelectedMark row={row.row} />
      </span>
      <span class="number">{formatMeasure(row.score)}</span>
      <span class="hint rule" title={sentence}>
        {sentence}
      </span>
    </>
  );
}
