import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { SubspacePlot } from '../../../../src/cluster/plots';
import { Swatch } from '../../../charts/marks';
import { clusterColor } from '../../../charts/surface';
import { rowsTitle } from '../../../format';
import { clusterName } from '../../../state/clusters';
import { Topic } from '../../shared/topic';

/** Clusters against the columns that any of them is dense in. */
export function Subspaces({ plot, clusters }: { plot: SubspacePlot; clusters: number[] }): VNode {
  const columns = [...new Set(plot.clusters.flatMap(({ ranges }) => ranges.map(({ column }) => column)))];
  const order = [...clusters.keys()].sort((a, b) => clusters[a] - clusters[b]);
  return (
    <Topic
      title={t('Subspaces')}
      hint={t(
        'The columns in which each cluster is dense, and where. In the others its rows may lie anywhere.',
      )}
    >
      <div class="scrolls" tabIndex={0}>
        <table class="data-table subspaces">
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {order.map((i) => (
              <tr key={i}>
                <th>
                  <span class="row">
                    <Swatch cluster={clusters[i]} />
                    {clusterName(clusters[i])}
                    <span class="muted">{rowsTitle(plot.clusters[i].size)}</span>
                  </span>
                </th>
                {columns.map((column) => {
                  const dense = plot.clusters[i].ranges.find((range) => range.column === column);
                  return <td key={column}>{dense && <Range {...dense} cluster={clusters[i]} />}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Topic>
  );
}

function Range({
  range,
  span: [low, high],
  cluster,
}: {
  range: string;
  span: number[];
  cluster: number;
}): VNode {
  const style = {
    marginLeft: `${100 * low}%`,
    width: `${100 * (high - low)}%`,
    background: clusterColor(cluster),
  };
  return (
    <>
      {range}
      <span class="share-bar" aria-hidden="true">
        <span style={style} />
      </span>
    </>
  );
}
