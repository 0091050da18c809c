import './overview.css';
import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import type { ViewId } from '../../../src/analysis/protocol';
import type { OutlierResult } from '../../../src/analysis/results';
import { useQuery } from '../../state/hooks';
import { opening } from '../../state/recipe';
import { clustering, firstLook, outliers } from '../../state/results';
import { RowMap } from '../map/row-map';
import { RowHeatmap } from '../matrix/row-heatmap';
import { noOutliersSentence, outlierHeadline, rowSentence, standsOut } from '../outliers/sentences';
import { Result } from '../shared/result';
import { ReasonsLink } from '../shared/row-link';
import { ViewLink } from '../shared/view-link';
import { ClusterSummary } from './cluster-summary';
import { FirstRows } from './first-look';
import { Notes } from './notes';

const OUTLIERS_SHOWN = 4;
const UNFLAGGED_SHOWN = 3;

export function Overview(): VNode {
  const clusters = useQuery(clustering);
  const oddRows = useQuery(outliers);
  const look = useQuery(firstLook).value;
  const { credit } = opening.value;
  if (look && !clusters.value && !clusters.failure) return <FirstRows look={look} />;
  return (
    <div class="overview">
      <div>
        <section aria-label={t('Clusters')}>
          <Result of={clusters}>{(result) => <ClusterSummary result={result} />}</Result>
        </section>
        <section aria-label={t('Outliers')}>
          <Result of={oddRows}>{(result) => <TopOutliers result={result} />}</Result>
        </section>
        <Notes />
        {credit && <p class="hint overview-notes">{credit}</p>}
      </div>
      {!clusters.failure && (
        <div>
          <Figure title={t('The shape of the data')} link={t('Map')} to="map">
            <RowMap />
          </Figure>
          <Figure title={t('Who resembles whom')} link={t('Matrix')} to="matrix">
            <RowHeatmap />
          </Figure>
        </div>
      )}
    </div>
  );
}

function TopOutliers({ result }: { result: OutlierResult }): VNode {
  const flagged = result.top.filter((row) => row.flagged).slice(0, OUTLIERS_SHOWN);
  const listed =
    flagged.length > 0
      ? flagged
      : result.top.filter(({ reasons }) => reasons.some(standsOut)).slice(0, UNFLAGGED_SHOWN);
  return (
    <>
      <div class="card-title">
        <h1>{outlierHeadline(result)}</h1>
        <ViewLink to="outliers">{t('Outliers')}</ViewLink>
      </div>
      {flagged.length === 0 && <p class="muted">{noOutliersSentence(result)}</p>}
      {listed.length > flagged.length && <p class="muted">{t('The least ordinary rows:')}</p>}
      <ol class="top-outliers">
        {listed.map((row) => (
          <li key={row.row}>
            <ReasonsLink row={row} /> <span>{rowSentence(row)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

function Figure(props: { title: string; link: string; to: ViewId; children: ComponentChildren }): VNode {
  return (
    <section class="overview-figure" aria-label={props.title}>
      <div class="card-title">
        <h2>{props.title}</h2>
        <ViewLink to={props.to}>{props.link}</ViewLink>
      </div>
      {props.children}
    </section>
  );
}
