import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ConceptTreePlot } from '../../../../src/cluster/plots';
import { Swatch } from '../../../charts/marks';
import { rowsTitle } from '../../../format';
import { clusterName } from '../../../state/clusters';
import { Topic } from '../../shared/topic';

interface ConceptTreeProps {
  plot: ConceptTreePlot;
  /** For each concept; undefined for one that spans several. */
  clusters: (number | undefined)[];
}

export function ConceptTree(props: ConceptTreeProps): VNode {
  return (
    <Topic
      title={t('Concept tree')}
      hint={t('The top of the tree. Each concept is described by what sets it apart from the one above it.')}
    >
      <div class="concepts">
        <Concepts {...props} parent={-1} />
      </div>
    </Topic>
  );
}

function Concepts({ plot, clusters, parent }: ConceptTreeProps & { parent: number }): VNode | null {
  const children = [...plot.concepts.keys()].filter((concept) => plot.concepts[concept].parent === parent);
  if (children.length === 0) return null;
  return (
    <ul>
      {children.map((concept) => {
        const { size, traits } = plot.concepts[concept];
        const cluster = clusters[concept];
        const line = (
          <>
            {cluster !== undefined && <Swatch cluster={cluster} />}
            {cluster !== undefined && cluster !== clusters[parent] && <strong>{clusterName(cluster)}</strong>}
            <span class="muted">{rowsTitle(size)}</span>
            {parent < 0 ? t('All rows') : traits.join(' · ')}
          </>
        );
        return (
          <li key={concept}>
            {plot.concepts.some((other) => other.parent === concept) ? (
              <details open={cluster === undefined || parent <= 0}>
                <summary>{line}</summary>
                <Concepts plot={plot} clusters={clusters} parent={concept} />
              </details>
            ) : (
              <p>{line}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
