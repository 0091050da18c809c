import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ClusteringResult } from '../../../src/analysis/results';
import { ShareBar, Swatch } from '../../charts/marks';
import { clusterColor } from '../../charts/surface';
import { clusterTitle, formatCount, formatShare } from '../../format';
import { methodSentence, titleIn } from '../../setup/titles';
import { catalog, space } from '../../state/results';

const CLUSTERS_SHOWN = 10;

export function ClusterSummary({ result }: { result: ClusteringResult }): VNode {
  const sizes = result.clusters.map(({ size }, i) => ({ cluster: i + 1, size }));
  const total = sizes.reduce((sum, { size }) => sum + size, result.noise);
  const shown = [...sizes.slice(0, CLUSTERS_SHOWN), { cluster: 0, size: result.noise }].filter(
    ({ size }) => size > 0,
  );
  return (
    <>
      <div>
        <h1>{headline(result)}</h1>
        <p class="muted">{evidence(result).join(' ')}</p>
      </div>
      <ul class="cluster-sizes" aria-label={t('Cluster sizes')}>
        {shown.map(({ cluster, size }) => (
          <li key={cluster}>
            <Swatch cluster={cluster} />
            <span>{clusterTitle(cluster)}</span>
            <ShareBar share={size / total} color={clusterColor(cluster)} />
            <span class="number">{formatShare(size / total)}</span>
            <span class="number muted">{size === 1 ? t('1 row') : t('{0} rows', formatCount(size))}</span>
          </li>
        ))}
      </ul>
      {sizes.length > CLUSTERS_SHOWN && (
        <p class="muted">{t('and {0} more', sizes.length - CLUSTERS_SHOWN)}</p>
      )}
    </>
  );
}

function headline({ k, structure }: ClusteringResult): string {
  if (structure === 'none' || k < 2) return t('No clear clusters');
  return structure === 'clear' ? t('{0} clear clusters', k) : t('{0} overlapping clusters', k);
}

function evidence({ k, structure, method, quality, agreement }: ClusteringResult): string[] {
  const methods = catalog.answer.value.value;
  const distance = titleIn(methods?.distances, space.answer.value.value?.distance);
  return [
    structure === 'none' && k > 1 && t('These {0} segments are cuts through a continuum.', k),
    methodSentence(methods?.clustering, method),
    t('Distance: {0}.', distance),
    quality.silhouette !== null && t('Silhouette {0}.', quality.silhouette.toFixed(2)),
    agreement &&
      t('Agreement with {0}: {1} (adjusted Rand index).', agreement.column, agreement.ari.toFixed(2)),
  ].filter((sentence) => typeof sentence === 'string');
}
