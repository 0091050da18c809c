import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ClusteringResult, ClusterSummary } from '../../src/analysis/results';
import { Swatch } from '../charts/marks';
import { formatShare, rowsTitle, rowTitle } from '../format';
import { clusterName } from '../state/clusters';
import { Contrasts } from '../views/clusters/contrasts';
import { noiseSentence, rowTotal } from '../views/clusters/sentences';
import { ClusterAnswer } from '../views/shared/cluster-answer';

export function Clusters({ result }: { result: ClusteringResult }): VNode {
  const { k, clusters, noise } = result;
  const title = (cluster: number, size: number): VNode => (
    <div class="row">
      <Swatch cluster={cluster} />
      <h3 class="grow">{clusterName(cluster)}</h3>
      <span class="number">{formatShare(size / rowTotal(result))}</span>
      <span class="number muted">{rowsTitle(size)}</span>
    </div>
  );
  return (
    <>
      <ClusterAnswer result={result} />
      <ol class="cards" aria-label={t('Profiles')}>
        {clusters.map((summary, i) => (
          <li class="card" key={i}>
            {title(i + 1, summary.size)}
            <Profile summary={summary} cluster={i + 1} />
          </li>
        ))}
        {noise > 0 && (
          <li class="card">
            {title(0, noise)}
            <p class="muted">{noiseSentence(result)}</p>
          </li>
        )}
      </ol>
      {k > 1 && (
        <p class="hint">
          {t(
            "Spread shows the cluster in colour, over the other rows in grey. Numbers are medians. Effect is Cohen's d, or h for a category: 0.2 is small and 0.8 large.",
          )}
        </p>
      )}
    </>
  );
}

function Profile({ summary, cluster }: { summary: ClusterSummary; cluster: number }): VNode {
  const { rule, precision, coverage, distinguishing, typical } = summary;
  return (
    <>
      {rule && (
        <div>
          <p class="answer">{rule}</p>
          <p class="hint">
            {t(
              '{0} of the rows that meet this rule are in the cluster, and {1} of the cluster meets it.',
              formatShare(precision),
              formatShare(coverage),
            )}
          </p>
        </div>
      )}
      {distinguishing.length > 0 && <Contrasts contrasts={distinguishing} cluster={cluster} />}
      <p class="hint">
        {t('Typical:')} {rowTitle(typical)}
      </p>
    </>
  );
}
