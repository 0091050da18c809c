import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { MatrixResult, TileRequest } from '../../../src/analysis/results';
import { Heatmap } from '../../charts/heatmap';
import { Swatch } from '../../charts/marks';
import { ShareTable } from '../../charts/share-table';
import type { Cell } from '../../charts/viewport';
import { formatMeasure, rowTitle } from '../../format';
import { clusterName } from '../../state/clusters';
import { ask } from '../../state/connection';
import { useLookUp, useQuery } from '../../state/hooks';
import { showSimilarRows } from '../../state/navigation';
import { matrix } from '../../state/results';
import { Result } from '../shared/result';

const SHARES_IN_HOVER = 6;

export function RowHeatmap({ zoomable }: { zoomable?: boolean }): VNode {
  const answer = useQuery(matrix);
  const matrixId = answer.value?.id ?? '';
  // Made anew for each reply, not each id: after the file has changed, the same id stands for other tiles.
  const source = useCallback(
    async (tile: TileRequest) => (await ask('tile', { matrixId, tile })).value,
    [answer.value],
  );
  const pick = async (cell: Cell): Promise<void> => {
    const { value } = await ask('pair', { matrixId, ...cell });
    if (value) showSimilarRows(value.rows[0].row);
  };
  return (
    <Result of={answer}>
      {(result) => (
        <Heatmap
          key={result.size}
          label={t('Similarity matrix')}
          size={result.size}
          source={source}
          ramp="distance"
          ends={[t('Alike'), t('Distance {0} or more', formatMeasure(result.farthest))]}
          bands={result.bands.map((band) => ({ ...band, title: clusterName(band.cluster) }))}
          zoomable={zoomable}
          describe={(cell) => <PairHover matrix={result} cell={cell} />}
          onPick={(cell) => void pick(cell)}
        />
      )}
    </Result>
  );
}

function PairHover({ matrix: { id, bands }, cell }: { matrix: MatrixResult; cell: Cell }): VNode | null {
  const { value: pair } = useLookUp('pair', { matrixId: id, ...cell });
  if (!pair) return null;
  const clusters = [cell.top, cell.left].map(
    (position) => bands.find(({ end }) => position < end)?.cluster ?? 0,
  );
  const [first, second] = pair.rows.map(({ row }) => rowTitle({ row }));
  return (
    <>
      {pair.rows.map((row, i) => (
        <div class="row" key={i}>
          <Swatch cluster={clusters[i]} />
          <strong class="grow">{rowTitle(row)}</strong>
          <span class="muted number">{clusterName(clusters[i])}</span>
        </div>
      ))}
      <p>{t('Distance {0}', formatMeasure(pair.distance))}</p>
      {pair.distance > 0 && (
        <ShareTable shares={pair.shares} headings={[first, second]} most={SHARES_IN_HOVER} />
      )}
    </>
  );
}
