import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { SelectionResult } from '../../../src/analysis/results';
import { Swatch } from '../../charts/marks';
import { formatCount, formatShare } from '../../format';
import { clusterName } from '../../state/clusters';
import { clustering } from '../../state/results';
import { Contrasts } from '../clusters/contrasts';
import { Notices } from '../shared/notices';

export function ruleSentence({ rule, precision, coverage }: SelectionResult): string {
  if (!rule) return t('No short rule describes them.');
  return t('{0} (precision {1}, coverage {2})', rule, formatShare(precision), formatShare(coverage));
}

export function Description({ result }: { result: SelectionResult }): VNode {
  const { rule, precision, coverage, distinguishing, clusters, notices } = result;
  return (
    <div class="selection-description">
      <div class="fields">
        <div>
          <p class="row-sentence">{rule || ruleSentence(result)}</p>
          {rule && (
            <p class="hint">
              {t(
                'Precision {0}: of the rows that meet this rule, the share selected. Coverage {1}: of the selected rows, the share that meets it.',
                formatShare(precision),
                formatShare(coverage),
              )}
            </p>
          )}
        </div>
        {clusters.length > 0 && <Clusters clusters={clusters} />}
        <Notices notices={notices} />
      </div>
      {/* The style sheet gives this number the selection's colour. */}
      {distinguishing.length > 0 && <Contrasts contrasts={distinguishing} cluster={1} />}
    </div>
  );
}

function Clusters({ clusters }: Pick<SelectionResult, 'clusters'>): VNode {
  const result = clustering.answer.value.value;
  const sizeOf = (cluster: number): number =>
    (cluster === 0 ? result?.noise : result?.clusters[cluster - 1]?.size) ?? 0;
  return (
    <ul class="selection-clusters" aria-label={t('Where they fall')}>
      {clusters.map(({ cluster, count }) => (
        <li key={cluster} class="row">
          <Swatch cluster={cluster} />
          <span class="clipped">{clusterName(cluster)}</span>
          <span class="muted number">
            {t('({0} of its {1} rows)', formatCount(count), formatCount(sizeOf(cluster)))}
          </span>
        </li>
      ))}
    </ul>
  );
}
