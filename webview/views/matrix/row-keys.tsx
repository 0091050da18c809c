// The legend of the strips along the rows.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { MatrixResult } from '../../../src/analysis/results';
import { Swatch } from '../../charts/marks';
import { levelColor } from '../../charts/matrix/palette';
import { formatCount } from '../../format';
import { clusterName } from '../../state/clusters';
import { modeOf, selectCluster } from '../../state/selection';

const MOST_CLUSTERS = 10;

export function RowKeys({ matrix: { bands, label } }: { matrix: MatrixResult }): VNode {
  const listed = bands.filter(({ cluster }) => cluster <= MOST_CLUSTERS);
  return (
    <>
      <div class="matrix-key" role="group" aria-label={t('Select a cluster')}>
        {listed.map(({ cluster, start, end }) => (
          <button
            key={cluster}
            type="button"
            class="row"
            onClick={(event) => selectCluster(cluster, modeOf(event))}
          >
            <Swatch cluster={cluster} />
            <span class="grow clipped">{clusterName(cluster)}</span>
            <span class="number">{formatCount(end - start)}</span>
          </button>
        ))}
        <More count={bands.length - listed.length} />
      </div>
      {label && (
        <div class="matrix-key">
          <h3 class="clipped">{label.name}</h3>
          {label.levels.map((level, i) => (
            <ColorKey key={i} color={levelColor(i)} text={level} />
          ))}
          <More count={label.levelCount - label.levels.length} />
          {label.levelCount === 0 && (
            <>
              <ColorKey color="var(--value-low)" text={t('Low')} />
              <ColorKey color="var(--value-high)" text={t('High')} />
            </>
          )}
        </div>
      )}
    </>
  );
}

export function ColorKey({ color, text }: { color: string; text: string }): VNode {
  return (
    <span class="row">
      <span class="swatch square" style={{ background: color }} />
      <span class="clipped">{text}</span>
    </span>
  );
}

function More({ count }: { count: number }): VNode | null {
  return count > 0 ? <span>{t('{0} more share these colours', formatCount(count))}</span> : null;
}
