import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ClusteringResult } from '../../../src/analysis/results';
import { ShareBar, Swatch } from '../../charts/marks';
import { clusterColor } from '../../charts/surface';
import { formatCount, formatShare } from '../../format';
import { clusterName } from '../../state/clusters';
import { SelectButton } from '../clusters/select-button';
import { noiseSentence, rowTotal } from '../clusters/sentences';
import { UnmatchedNames } from '../clusters/unmatched-names';
import { ClusterAnswer, OtherAnswers } from '../shared/cluster-answer';
import { ViewLink } from '../shared/view-link';

const CLUSTERS_SHOWN = 8;

export function ClusterSummary({ result }: { result: ClusteringResult }): VNode {
  const { k, noise } = result;
  const total = rowTotal(result);
  const shown = [
    ...result.clusters.slice(0, CLUSTERS_SHOWN).map(({ size, rule }, i) => ({ cluster: i + 1, size, rule })),
    { cluster: 0, size: noise, rule: noiseSentence(result) },
  ].filter(({ size }) => size > 0 && size < total);
  return (
    <>
      <ClusterAnswer result={result}>
        <ViewLink to="clusters">{t('Clusters')}</ViewLink>
      </ClusterAnswer>
      {shown.length > 0 && (
        <ul class="cluster-sizes" aria-label={t('Cluster sizes')}>
          {shown.map(({ cluster, size, rule }) => (
            <li key={cluster}>
              <Swatch cluster={cluster} />
              <h3 class="clipped cluster-title" title={clusterName(cluster)}>
                {clusterName(cluster)}
              </h3>
              <ShareBar share={size / total} color={clusterColor(cluster)} />
              <span class="number">{formatShare(size / total)}</span>
              <SelectButton cluster={cluster} size={size} />
              {rule && (
                <p class="rule" title={rule}>
                  {rule}
                </p>
              )}
            </li>
          ))}
        </ul>
      )}
      {k > CLUSTERS_SHOWN && (
        <p>
          <ViewLink to="clusters">{t('and {0} more', formatCount(k - CLUSTERS_SHOWN))}</ViewLink>
        </p>
      )}
      <UnmatchedNames />
      <OtherAnswers />
    </>
  );
}
