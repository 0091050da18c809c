import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { OutlierResult, OutlierRow } from '../../../src/analysis/results';
import { ShareTable } from '../../charts/share-table';
import { formatMeasure } from '../../format';
import { methodSentence } from '../../setup/titles';
import { useQuery } from '../../state/hooks';
import { catalog, outliers } from '../../state/results';
import { Notices } from '../shared/notices';
import { Result } from '../shared/result';
import { RowLink } from '../shared/row-link';
import { outlierHeadline } from './sentences';

export function OutliersView(): VNode {
  return <Result of={useQuery(outliers)}>{(result) => <Ranking result={result} />}</Result>;
}

function Ranking({ result }: { result: OutlierResult }): VNode {
  const method = methodSentence(catalog.answer.value.value?.outliers, result.method);
  const flagged = result.top.filter((row) => row.flagged);
  const others = result.top.filter((row) => !row.flagged);
  return (
    <>
      <div>
        <h1>{outlierHeadline(result)}</h1>
        <p class="muted">
          {method} {t('A score above {0} flags a row.', formatMeasure(result.threshold))}{' '}
          {flagged.length < result.flaggedCount && t('The {0} oddest are listed.', flagged.length)}
        </p>
      </div>
      <Notices notices={result.notices} />
      {flagged.length > 0 && <OutlierCards label={t('Outliers')} rows={flagged} />}
      {others.length > 0 && (
        <>
          <h2>{t('Highest scores that are not flagged')}</h2>
          <OutlierCards label={t('Highest scores that are not flagged')} rows={others} />
        </>
      )}
    </>
  );
}

function OutlierCards({ label, rows }: { label: string; rows: OutlierRow[] }): VNode {
  return (
    <ol class="cards" aria-label={label}>
      {rows.map((row) => (
        <li class="card" key={row.row}>
          <div class="card-title">
            <RowLink row={row} />
            <span class="muted number">{t('Score {0}', formatMeasure(row.score))}</span>
          </div>
          {row.reasons.length > 0 && (
            <ShareTable
              shares={row.reasons.map(({ column, share, value, expected }) => ({
                column,
                share,
                values: [value, expected],
              }))}
              headings={[t('Value'), t('Expected')]}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
