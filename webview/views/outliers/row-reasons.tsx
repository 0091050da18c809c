import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Reason, RowExplanation } from '../../../src/analysis/results';
import { ShareBar } from '../../charts/marks';
import { ReasonChart } from '../../charts/reason-chart';
import { ClippedName } from '../../controls/clipped-name';
import { formatCount, formatMeasure, formatShare, rowTitle } from '../../format';
import { useQuery } from '../../state/hooks';
import { pickedRow } from '../../state/navigation';
import { explainedRow, explanation } from '../../state/results';
import { Result } from '../shared/result';
import { RowActions } from '../shared/row-marks';
import { RowNumberInput } from '../shared/row-number-input';
import { Inspection, NearestRows } from './row-tables';
import { rowSentence, standsOut } from './sentences';

const CELLS_IN_WORDS = 2;

export function RowReasons(): VNode {
  const answer = useQuery(explanation);
  // In a narrow panel this is under the ranking, where a row picked in another view would go unseen.
  const ref = useRef<HTMLElement>(null);
  const hasArrived = answer.value !== undefined;
  useEffect(() => {
    if (hasArrived && pickedRow.value !== undefined) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [hasArrived]);
  return (
    <section class="row-reasons" aria-label={t('Reasons')} ref={ref}>
      <RowNumberInput row={explainedRow.value} />
      <Result of={answer}>{(row) => <Explanation row={row} />}</Result>
    </section>
  );
}

function Explanation({ row }: { row: RowExplanation }): VNode {
  const odd = row.reasons.filter(standsOut);
  const standing = [formatMeasure(row.score), formatCount(row.rank)];
  return (
    <>
      <header>
        <div class="row">
          <h2>{rowTitle(row)}</h2>
          <RowActions row={row} />
        </div>
        <p class="muted">
          {row.flagged
            ? t('Flagged. Score {0}, rank {1}.', ...standing)
            : t('Not flagged. Score {0}, rank {1}.', ...standing)}
        </p>
      </header>
      <p class="row-sentence">{rowSentence(row, CELLS_IN_WORDS)}</p>
      {odd.length > 0 && (
        <ul class="cards" aria-label={t('Responsible columns')}>
          {odd.map((reason) => (
            <ReasonCard key={reason.column} reason={reason} />
          ))}
        </ul>
      )}
      <NearestRows row={row} />
      {row.inspection && <Inspection {...row.inspection} />}
    </>
  );
}

function ReasonCard({ reason }: { reason: Reason }): VNode {
  return (
    <li class="card">
      <div class="card-title">
        <h3 class="grow" title={reason.column}>
          <ClippedName name={reason.column} />
        </h3>
        <span class="row reason-share">
          <ShareBar share={reason.share} />
          <span class="hint number">{t('Share {0}', formatShare(reason.share))}</span>
        </span>
      </div>
      <ReasonChart reason={reason} />
    </li>
  );
}
