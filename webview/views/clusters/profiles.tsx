import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClusteringResult } from '../../../src/analysis/results';
import { Swatch } from '../../charts/marks';
import { IconButton, LinkButton } from '../../controls/buttons';
import { formatCount, formatIndex, formatShare } from '../../format';
import { clusterName } from '../../state/clusters';
import { RowLink } from '../shared/row-link';
import { Contrasts } from './contrasts';
import { EditableName } from './editable-name';
import { SelectButton } from './select-button';
import { noiseSentence, rowTotal } from './sentences';

/** With more clusters than this, each starts closed, as its size and its rule. */
const MOST_OPEN = 6;
const PAGE = 60;

export function Profiles({ result }: { result: ClusteringResult }): VNode {
  const { k, clusters, noise } = result;
  const [shownCount, setShownCount] = useState(PAGE);
  const startsOpen = k <= MOST_OPEN;
  return (
    <>
      <ol class="cards profiles" aria-label={t('Profiles')} key={startsOpen}>
        {clusters.slice(0, shownCount).map((_, i) => (
          <Profile key={i} result={result} cluster={i + 1} startsOpen={startsOpen} />
        ))}
      </ol>
      {k > shownCount && (
        <p>
          <LinkButton onClick={() => setShownCount(shownCount + PAGE)}>
            {t('Show {0} more', formatCount(Math.min(PAGE, k - shownCount)))}
          </LinkButton>
        </p>
      )}
      {noise > 0 && (
        <section class="card" aria-label={clusterName(0)}>
          <div class="row">
            <Heading result={result} cluster={0} />
          </div>
          <p class="muted">{noiseSentence(result)}</p>
        </section>
      )}
      {k > 1 && (
        <p class="hint">
          {t(
            "Precision is the share of the rows meeting the rule that are in the cluster, and coverage the share of the cluster that meets it. Spread shows the cluster in colour, over the other rows in grey. Numbers are medians. Effect is Cohen's d, or h for a category: 0.2 is small and 0.8 large.",
          )}
        </p>
      )}
    </>
  );
}

interface ProfileProps {
  result: ClusteringResult;
  cluster: number;
}

function Profile({ result, cluster, startsOpen }: ProfileProps & { startsOpen: boolean }): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const { rule, precision, coverage, typical, silhouette, distinguishing } = result.clusters[cluster - 1];
  return (
    <li class="card">
      <div class="row">
        <Heading result={result} cluster={cluster} />
        <IconButton
          icon={isOpen ? 'chevron-down' : 'chevron-right'}
          label={t('Details of {0}', clusterName(cluster))}
          expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
      </div>
      {rule ? (
        <p class={isOpen ? 'answer' : 'rule'} title={rule}>
          {rule}
        </p>
      ) : (
        result.k > 1 && <p class="muted">{t('No short rule describes it.')}</p>
      )}
      {isOpen && (
        <>
          {rule && (
            <p class="hint">
              {t('Precision {0}, coverage {1}', formatShare(precision), formatShare(coverage))}
            </p>
          )}
          {distinguishing.length > 0 && <Contrasts contrasts={distinguishing} cluster={cluster} />}
          <div class="card-title hint">
            <span class="typical">
              {t('Typical:')} <RowLink row={typical} />
            </span>
            {silhouette !== null && (
              <span class="number">{t('Silhouette {0}', formatIndex(silhouette))}</span>
            )}
          </div>
        </>
      )}
    </li>
  );
}

function Heading({ result, cluster }: ProfileProps): VNode {
  const size = cluster === 0 ? result.noise : result.clusters[cluster - 1].size;
  return (
    <>
      <Swatch cluster={cluster} />
      {cluster === 0 ? <strong class="grow">{clusterName(0)}</strong> : <EditableName cluster={cluster} />}
      <span class="number">{formatShare(size / rowTotal(result))}</span>
      <SelectButton cluster={cluster} size={size} />
    </>
  );
}
