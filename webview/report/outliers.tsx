import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { OutlierResult } from '../../src/analysis/results';
import { ReasonChart } from '../charts/reason-chart';
import { formatCount, formatMeasure, rowTitle } from '../format';
import {
  noOutliersSentence,
  outlierHeadline,
  reasonSentence,
  rowSentence,
  standsOut,
} from '../views/outliers/sentences';

export function Outliers({ result }: { result: OutlierResult }): VNode {
  const { top, flaggedCount, threshold } = result;
  return (
    <>
      <div>
        <h1>{outlierHeadline(result)}</h1>
        <p class="answer muted">
          {flaggedCount === 0
            ? noOutliersSentence(result)
            : t('Rows that score above {0} are flagged.', formatMeasure(threshold))}{' '}
          {flaggedCount > top.length && t('These are the {0} oddest.', formatCount(top.length))}
        </p>
      </div>
      {top.length > 0 && (
        <ol class="cards" aria-label={t('Flagged rows')}>
          {top.map((row) => (
            <li class="card" key={row.row}>
              <div class="card-title">
                <h3>{rowTitle(row)}</h3>
                <span class="number muted">{t('Score {0}', formatMeasure(row.score))}</span>
              </div>
              {!row.reasons.some(standsOut) && <p>{rowSentence(row)}</p>}
              {row.reasons.filter(standsOut).map((reason) => (
                <div key={reason.column}>
                  <p>{reasonSentence(reason)}</p>
                  {reason.ordinary && <ReasonChart reason={reason} />}
                </div>
              ))}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
