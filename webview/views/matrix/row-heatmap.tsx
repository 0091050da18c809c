import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { MatrixResult } from '../../../src/analysis/results';
import type { Block } from '../../charts/matrix/cell-texts';
import { Heatmap } from '../../charts/matrix/heatmap';
import { Swatch } from '../../charts/marks';
import { useNewest } from '../../charts/matrix/loading';
import { ShareTable } from '../../charts/share-table';
import type { Cell, Tile } from '../../charts/matrix/viewport';
import { formatMeasure, rowTitle } from '../../format';
import { clusterName } from '../../state/clusters';
import { lookUp } from '../../state/matrix';
import { useQuery } from '../../state/hooks';
import { matrix } from '../../state/results';
import { Notices } from '../shared/notices';
import { Result } from '../shared/result';
import { RowHeading, selectSpans, showRowsLike } from './row-actions';
import { RowKeys } from './row-keys';
import { clusterLane, lanesAcross, lanesDown } from './row-lanes';

const SHARES_IN_HOVER = 6;

/** A small picture, unless it is `zoomable`. */
export function RowHeatmap({ zoomable = false }: { zoomable?: boolean }): VNode {
  return (
    <Result of={useQuery(matrix)}>
      {(result) => (
        <>
          <RowCells key={result.size} matrix={result} zoomable={zoomable} />
          {zoomable && <Notices notices={result.notices} />}
        </>
      )}
    </Result>
  );
}

function RowCells({ matrix, zoomable }: { matrix: MatrixResult; zoomable: boolean }): VNode {
  const matrixId = matrix.id;
  // Made anew for each reply, not each id: after the file has changed, the same id stands for other tiles.
  const source = useCallback((tile: Tile) => lookUp('tile', { matrixId, tile }), [matrix]);
  const distances = useCallback(
    async (block: Block) =>
      (await lookUp('matrixDistances', { matrixId, ...block }))?.map((line) => line.map(formatMeasure)),
    [matrix],
  );
  const hasNoise = matrix.bands.at(-1)?.cluster === 0;
  return (
    <Heatmap
      label={t('Similarity matrix')}
      rows={matrix.size}
      source={source}
      tileCells={matrix.tileCells}
      ramp="distance"
      ends={[t('Alike'), t('Distance {0} or more', formatMeasure(matrix.farthest))]}
      lanes={
        zoomable
          ? [...lanesDown(matrix), ...lanesAcross(matrix)]
          : [clusterLane(matrix, 'left'), clusterLane(matrix, 'top')]
      }
      cellTexts={zoomable ? distances : undefined}
      zoomable={zoomable}
      describe={(cell) => <PairHover matrix={matrix} cell={cell} />}
      onPick={({ top }) => showRowsLike(matrix, top)}
      onSelect={zoomable ? ({ down, across }, mode) => selectSpans(matrix, [down, across], mode) : undefined}
    >
      {zoomable && <RowKeys matrix={matrix} />}
      {!zoomable && hasNoise && (
        <span class="row">
          <Swatch cluster={0} />
          {clusterName(0)}
        </span>
      )}
    </Heatmap>
  );
}

function PairHover({ matrix, cell }: { matrix: MatrixResult; cell: Cell }): VNode | null {
  const load = useCallback((at: Cell) => lookUp('pair', { matrixId: matrix.id, ...at }), [matrix]);
  const answer = useNewest(load, cell);
  if (!answer) return null;
  const { value: pair, params } = answer;
  const [first, second] = pair.rows.map(({ row }) => rowTitle({ row }));
  return (
    <>
      <RowHeading matrix={matrix} row={pair.rows[0]} position={params.top} />
      <RowHeading matrix={matrix} row={pair.rows[1]} position={params.left} />
      <p>{t('Distance {0}', formatMeasure(pair.distance))}</p>
      {pair.distance > 0 && (
        <ShareTable shares={pair.shares} headings={[first, second]} most={SHARES_IN_HOVER} />
      )}
    </>
  );
}
